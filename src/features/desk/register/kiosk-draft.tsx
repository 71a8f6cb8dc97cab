import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Documents, RegisteredRoom, RegistrationState, SeenRegistration } from '@contract/api/register';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useAction } from '@/lib/use-action';
import { PersonCard } from './person-card';
import { readRegistration, seenOf } from './person-dialog';
import styles from './register.module.css';
import { useDocuments } from './use-documents';
import { Warnings } from './warnings';

const TEXTS = {
  title: { ru: 'Черновик с киоска · {when}', en: 'Draft from a kiosk · {when}' },
  unproven: {
    ru: 'Его заполнил человек, который не подтвердил, что бронь его. Принимайте черновик, только сверив с документами.',
    en: 'Whoever typed this gave no proof that the booking is theirs. Take it over only after comparing it with the documents.',
  },
  adopt: { ru: 'Принять черновик', en: 'Take over this draft' },
  replace: { ru: 'Заменить анкету черновиком', en: 'Replace the registration with this draft' },
  sure: { ru: 'Заменить анкету?', en: 'Replace the registration?' },
  lost: {
    ru: 'Гости и подпись из нынешней анкеты будут удалены.',
    en: 'The current registration’s guests and signature will be deleted.',
  },
  doReplace: { ru: 'Заменить', en: 'Replace' },
} satisfies Texts;

interface KioskDraftProps {
  number: string;
  room: RegisteredRoom;
  draft: RegistrationState;
}

export function KioskDraft({ number, room, draft }: KioskDraftProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const reply = useDocuments(draft.id, `${draft.revision}`);
  const [replaced, setReplaced] = useState<SeenRegistration>();
  const adopt = (shown: Documents, registration: SeenRegistration | null): Promise<unknown> =>
    commit(
      'POST /desk/registration/adopt',
      { number_booking: number, position: room.position, registration, draft: seenOf(shown) },
      { about: 'entry' },
    ).finally(readRegistration);
  const take = useAction(adopt);
  const own = room.registration;

  return (
    <div className={styles.draft}>
      <h3>{t(TEXTS.title, { when: format.instant(draft.created_at) })}</h3>
      <Warnings others={[t(TEXTS.unproven)]} />
      <Loaded reply={reply}>
        {(shown) => (
          <>
            {shown.people.map(({ id, details }) => (
              <PersonCard key={id} person={details} />
            ))}
            {room.can_edit && (
              <div className={styles.buttons}>
                <Button
                  variant="default"
                  loading={take.isBusy}
                  onClick={() => (own ? setReplaced(seenOf(own)) : take.run(shown, null))}
                >
                  {t(own ? TEXTS.replace : TEXTS.adopt)}
                </Button>
              </div>
            )}
            <ConfirmDialog
              opened={replaced !== undefined}
              title={t(TEXTS.sure)}
              confirmLabel={t(TEXTS.doReplace)}
              danger
              onConfirm={() => adopt(shown, replaced ?? null)}
              onClose={() => setReplaced(undefined)}
            >
              <p>{t(TEXTS.lost)}</p>
            </ConfirmDialog>
          </>
        )}
      </Loaded>
    </div>
  );
}
