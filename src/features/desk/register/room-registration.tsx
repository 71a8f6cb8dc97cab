import { Badge, Button, Input } from '@mantine/core';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Documents, RegisteredRoom, RegistrationState, SeenRegistration } from '@contract/api/register';
import { wholeName } from '@contract/traveller-facts';
import { TROUBLE_NAMES } from '@contract/traveller-words';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { StatusBadge } from '@/entities/desk/status-badge';
import { SignatureView } from '@/entities/travellers/signature-view';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { isKiosk } from '@/lib/platform';
import { savePdf } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { KioskDraft } from './kiosk-draft';
import { PersonCard } from './person-card';
import { PersonDialog, readRegistration, seenOf } from './person-dialog';
import styles from './register.module.css';
import { useDocuments } from './use-documents';
import { Warnings } from './warnings';

const TEXTS = {
  room: { ru: 'Номер {door} · {category}', en: 'Room {door} · {category}' },
  count: { ru: 'в анкете {registered} из {booked}', en: '{registered} of {booked} registered' },
  nobody: { ru: 'В анкете пока никого нет.', en: 'Nobody is registered in this room.' },
  add: { ru: 'Добавить гостя', en: 'Add a guest' },
  edit: { ru: 'Исправить', en: 'Edit' },
  card: { ru: 'Карта (PDF)', en: 'Card (PDF)' },
  remove: { ru: 'Убрать', en: 'Remove' },
  sure: { ru: 'Убрать гостя из анкеты?', en: 'Remove this guest from the registration?' },
  lost: {
    ru: '{name}: данные документа и отметки о подаче сведений будут удалены.',
    en: '{name}: their document details, and the record of reporting them, will be deleted.',
  },
  sign: { ru: 'Подписано на бумаге', en: 'Signed on paper' },
  confirm: { ru: 'Подтвердить документы', en: 'Confirm the documents' },
  unsigned: { ru: 'Не подписана', en: 'Not signed' },
  signed: { ru: 'Подписана {when}', en: 'Signed {when}' },
  signature: { ru: 'Подпись гостя', en: 'Guest’s signature' },
  onPaper: { ru: 'Подпись на бумаге', en: 'Signature on paper' },
  unconfirmed: { ru: 'Документы не проверены', en: 'Documents not confirmed' },
  confirmed: { ru: 'Документы проверены', en: 'Documents confirmed' },
} satisfies Texts;

type Person = Documents['people'][number];

function Standing({ registration }: { registration: RegistrationState }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { signed_at, is_on_paper, confirmed_at, confirmed_by } = registration;
  return (
    <div className={styles.buttons}>
      {signed_at === null ? (
        <Badge color="yellow">{t(TEXTS.unsigned)}</Badge>
      ) : (
        <Badge color="green">
          {t(is_on_paper ? TEXTS.onPaper : TEXTS.signed, { when: format.instant(signed_at) })}
        </Badge>
      )}
      <Badge color={confirmed_at === null ? 'yellow' : 'green'}>
        {t(confirmed_at === null ? TEXTS.unconfirmed : TEXTS.confirmed)}
      </Badge>
      {confirmed_at !== null && (
        <span className={styles.small}>{[confirmed_by, format.instant(confirmed_at)].filter(Boolean).join(' · ')}</span>
      )}
    </div>
  );
}

function CardButton({ id }: { id: number }): ReactNode {
  const t = useT();
  const save = useAction(async () => savePdf(await api('GET /desk/registration/card', { id })));
  return (
    <Button
      variant="default"
      size="sm"

      loading={save.isBusy}
      onClick={() => save.run()}
    >
      {t(TEXTS.card)}
    </Button>
  );
}

export function RoomRegistration({ number, room }: { number: string; room: RegisteredRoom }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { registration, door, category_name: category, booked, can_edit } = room;
  const named = { number_booking: number, position: room.position };
  const reply = useDocuments(registration?.id, `${registration?.revision} ${registration?.signed_at}`);
  const shown = reply.data;
  const [edited, setEdited] = useState<{ person?: Person }>();
  const [removed, setRemoved] = useState<{ person: Person; seen: SeenRegistration }>();
  const settle = useAction(async (what: 'sign' | 'confirm') => {
    if (shown)
      await commit(
        `POST /desk/registration/${what}`,
        { ...named, registration: seenOf(shown) },
        { about: 'entry' },
      ).finally(readRegistration);
  });
  const remove = async (): Promise<void> => {
    if (!removed) return;
    const input = { ...named, registration: removed.seen, place: removed.person.place };
    await commit('POST /desk/registration/person', input, { about: 'entry' }).finally(readRegistration);
  };

  const actionsFor = (person: Person, documents: Documents): ReactNode => (
    <>
      {!isKiosk && <CardButton id={person.id} />}
      {can_edit && (
        <>
          <Button variant="default" size="sm" onClick={() => setEdited({ person })}>
            {t(TEXTS.edit)}
          </Button>
          <Button
            variant="subtle"
            color="red"
            size="sm"
            onClick={() => setRemoved({ person, seen: seenOf(documents) })}
          >
            {t(TEXTS.remove)}
          </Button>
        </>
      )}
    </>
  );

  return (
    <Panel
      title={door ? t(TEXTS.room, { door, category }) : category} // A confirmed booking would read as confirmed documents.
      actions={room.status !== 'confirmed' && <StatusBadge status={room.status} />}
    >
      <p className={styles.small}>
        {format.dayRange(room.start, room.finish)} ·{' '}
        {t(TEXTS.count, { registered: registration?.registered ?? 0, booked })}
      </p>
      {registration ? (
        <>
          <Standing registration={registration} />
          <Warnings others={registration.troubles.map((trouble) => t(TROUBLE_NAMES[trouble]))} />
          <Loaded reply={reply}>
            {(documents) => (
              <>
                {documents.people.map((person) => (
                  <PersonCard key={person.id} person={person.details} actions={actionsFor(person, documents)} />
                ))}
                {documents.signature?.length ? (
                  <Input.Wrapper label={t(TEXTS.signature)} labelElement="div">
                    <SignatureView signature={documents.signature} />
                  </Input.Wrapper>
                ) : null}
              </>
            )}
          </Loaded>
        </>
      ) : (
        <p>{t(TEXTS.nobody)}</p>
      )}
      {can_edit && (
        <div className={styles.buttons}>
          {shown && registration?.confirmed_at === null && (
            <Button disabled={settle.isBusy} onClick={() => settle.run('confirm')}>
              {t(TEXTS.confirm)}
            </Button>
          )}
          {shown && registration?.signed_at === null && (
            <Button variant="default" disabled={settle.isBusy} onClick={() => settle.run('sign')}>
              {t(TEXTS.sign)}
            </Button>
          )}
          <Button
            variant={registration ? 'default' : 'filled'}
            leftSection={<UserPlus size={18} />}
            onClick={() => setEdited({})}
          >
            {t(TEXTS.add)}
          </Button>
        </div>
      )}
      {room.drafts.map((draft) => (
        <KioskDraft key={draft.id} number={number} room={room} draft={draft} />
      ))}
      {edited && (
        <PersonDialog
          room={named}
          current={shown ?? null}
          person={edited.person}
          onClose={() => setEdited(undefined)}
        />
      )}
      <ConfirmDialog
        opened={removed !== undefined}
        title={t(TEXTS.sure)}
        confirmLabel={t(TEXTS.remove)}
        danger
        onConfirm={remove}
        onClose={() => setRemoved(undefined)}
      >
        {removed && <p>{t(TEXTS.lost, { name: wholeName(removed.person.details) })}</p>}
      </ConfirmDialog>
    </Panel>
  );
}
