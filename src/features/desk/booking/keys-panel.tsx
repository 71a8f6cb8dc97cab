import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import checkPhone from 'virtual:form/keyPhone';
import type { FormValues } from '@contract/api';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { BookingKeys } from '@contract/api/keys';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { FormDialog } from '@/components/form/form-dialog';
import { PhoneField } from '@/components/form/read-fields';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { KEYS_PATH, KeyTroubles, rereadKeys } from '@/entities/desk/key-troubles';
import styles from '@/entities/desk/lists.module.css';
import { ShowCodeButton } from '@/entities/desk/show-code-button';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Коды дверей', en: 'Door codes' },
  ordinary: { ru: 'Код не выдавался', en: 'No code was issued' },
  pending: { ru: 'Замок готовит код…', en: 'The lock is making a code…' },
  ready: { ru: 'Код действует', en: 'The code is live' },
  failed: { ru: 'Кода нет', en: 'There is no code' },
  until: { ru: 'До {when}', en: 'Until {when}' },
  box: { ru: 'Ключ в ключнице', en: 'The key is in a key box' },
  goesTo: { ru: 'Куда отправляем: {to}', en: 'Goes to {to}' },
  goesNowhere: { ru: 'Отправить некуда: назовите код гостю', en: 'Nowhere to send it: tell the guest the code' },
  resend: { ru: 'Отправить снова', en: 'Send again' },
  sent: { ru: 'Код отправляется', en: 'The code is on its way' },
  issue: { ru: 'Выдать код', en: 'Issue a code' },
  otherPhone: { ru: 'Другой телефон', en: 'Change phone' },
  phoneOf: { ru: 'Телефон для кода номера {door}', en: 'Phone for room {door}’s door code' },
  phoneHint: { ru: 'Код уйдёт на этот телефон', en: 'The code will be sent to this phone' },

  replace: { ru: 'Заменить код', en: 'Replace the code' },
  isReplaced: { ru: 'Заменить код номера {door}?', en: 'Replace the code for room {door}?' },
  revoked: { ru: 'Нынешний код перестанет открывать дверь.', en: 'The current code will stop opening the door.' },
  notRevoked: {
    ru: 'У замка нет шлюза: нынешний код будет действовать, пока его не удалят у двери, в приложении TTLock.',
    en: 'The lock has no gateway: the current code works until it is deleted at the door, in the TTLock app.',
  },
} satisfies Texts;

const TONES = { ordinary: undefined, pending: undefined, ready: 'good', failed: 'bad' };

interface RoomProps {
  number_booking: string;
  room: BookingKeys['rooms'][number];
}

function PhoneButton({ number_booking, room: { door, position } }: RoomProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" size="sm" onClick={() => setOpen(true)}>
        {t(TEXTS.otherPhone)}
      </Button>
      {isOpen && (
        <FormDialog<FormValues<'keyPhone'>>
          title={t(TEXTS.phoneOf, { door })}
          size="28rem"
          submitLabel={t(COMMON.save)}
          check={checkPhone}
          onSubmit={({ phone }) =>
            commit('POST /desk/keys/phone', { number_booking, position, phone }, { about: 'entry' }).then(rereadKeys)
          }
          onClose={() => setOpen(false)}
        >
          <PhoneField name="phone" label={t(COMMON.phone)} description={t(TEXTS.phoneHint)} data-autofocus />
        </FormDialog>
      )}
    </>
  );
}

function RoomKey({ number_booking, room }: RoomProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { id, door, position, state, kind, until, goes_to } = room;
  const hasSms = useHotel().features.includes('sms');
  // The dialog is about the code that it was opened for, whatever a colleague does meanwhile.
  const [replacedId, setReplacedId] = useState<number>();
  const replace = (seen: number | undefined): Promise<unknown> =>
    commit('POST /desk/keys/replace', { number_booking, position, id: seen }, { about: 'entry' }).finally(rereadKeys);
  const issue = useAction(() => replace(id ?? undefined));
  const resend = useAction(async (codeId: number) => {
    await commit('POST /desk/keys/resend', { id: codeId }, { about: 'entry' }).finally(rereadKeys);
    notices.success(TEXTS.sent);
  });
  const destination = goes_to.length > 0 ? t(TEXTS.goesTo, { to: goes_to.join(', ') }) : t(TEXTS.goesNowhere);

  return (
    <Group component="li" py="sm">
      <span className={styles.door} data-has-door>
        {door}
      </span>
      <span className={styles.what} style={{ flexBasis: '14rem' }} aria-live="polite">
        <strong data-tone={TONES[state]}>{t(TEXTS[state])}</strong>
        {state === 'ready' && (
          <small>{until === null ? t(TEXTS.box) : t(TEXTS.until, { when: format.instant(until) })}</small>
        )}
        <small>{destination}</small>
      </span>
      <Group gap="xs">
        {state === 'ready' && id !== null && (
          <>
            <ShowCodeButton door={door} read={() => api('POST /desk/keys/show', { id })} />
            {goes_to.length > 0 && (
              <Button variant="default" size="sm" loading={resend.isBusy} onClick={() => resend.run(id)}>
                {t(TEXTS.resend)}
              </Button>
            )}
            {hasSms && <PhoneButton number_booking={number_booking} room={room} />}
            {kind === 'box' ? (
              <Button variant="default" size="sm" component={Link} to={`${KEYS_PATH}?box=${encodeURIComponent(door)}`}>
                {t(TEXTS.replace)}
              </Button>
            ) : (
              <Button variant="default" size="sm" onClick={() => setReplacedId(id)}>
                {t(TEXTS.replace)}
              </Button>
            )}
          </>
        )}
        {(state === 'ordinary' || (state === 'failed' && kind !== 'box')) && (
          <Button variant="light" size="sm" loading={issue.isBusy} onClick={() => issue.run()}>
            {t(TEXTS.issue)}
          </Button>
        )}
      </Group>
      {replacedId !== undefined && (
        <ConfirmDialog
          opened
          title={t(TEXTS.isReplaced, { door })}
          confirmLabel={t(TEXTS.replace)}
          onConfirm={() => replace(replacedId)}
          onClose={() => setReplacedId(undefined)}
        >
          <p>{t(kind === 'offline' ? TEXTS.notRevoked : TEXTS.revoked)}</p>
          <p>{destination}</p>
        </ConfirmDialog>
      )}
    </Group>
  );
}

/** It is not there for a booking that has nothing to do with codes. */
export function KeysPanel({ page: { booking } }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const { number_booking } = booking;
  const isOffered = useHotel().features.includes('door-codes');
  const reply = useApi('GET /desk/keys/booking', isOffered ? { number_booking } : null, {
    live: 'booking',
    quiet: true,
  });
  const hasNews = reply.data ? reply.data.rooms.length + reply.data.troubles.length > 0 : reply.error !== undefined;
  if (!hasNews) return null;
  return (
    <Panel title={t(TEXTS.title)}>
      <Loaded reply={reply}>
        {({ rooms, troubles }) => (
          <>
            {rooms.length > 0 && (
              <ul className={styles.list}>
                {rooms.map((room) => (
                  <RoomKey key={room.position} number_booking={number_booking} room={room} />
                ))}
              </ul>
            )}
            {troubles.length > 0 && <KeyTroubles troubles={troubles} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
