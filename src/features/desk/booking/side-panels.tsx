import { Button, Group } from '@mantine/core';
import { Mail, Pencil, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import checkNote from 'virtual:form/deskNote';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { FormValues } from '@contract/api/index';
import { formatPhone } from '@contract/phone';
import { TextAreaField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { EraseGuestButton } from '@/entities/desk/erase-guest-button';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { guestPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './booking.module.css';
import type { PanelProps } from './use-command';

const TEXTS = {
  guest: { ru: 'Гость', en: 'Guest' },
  correct: { ru: 'Исправить', en: 'Edit' },
  account: { ru: 'Карточка гостя', en: 'The guest’s page' },
  resend: { ru: 'Отправить подтверждение', en: 'Email the confirmation' },
  sent: { ru: 'Письмо отправляется', en: 'The email is on its way' },
  notes: { ru: 'Заметки', en: 'Notes' },
  note: { ru: 'Новая заметка', en: 'A new note' },
  noteHint: { ru: 'Заметка для коллег', en: 'A note for your colleagues' },
  add: { ru: 'Добавить заметку', en: 'Add the note' },
} satisfies Texts;

export function GuestPanel({ page: { booking, user_id }, onOpen }: PanelProps): ReactNode {
  const t = useT();
  const { number_booking, guest, status } = booking;
  const resend = useAction(async () => {
    await api('GET /mail/sendmail', { number: number_booking });
    notices.success(TEXTS.sent);
  });
  const isOver = !['held', 'confirmed', 'checked_in'].includes(status);
  const correct = (
    <Button variant="subtle" leftSection={<Pencil />} onClick={() => onOpen('contact')}>
      {t(TEXTS.correct)}
    </Button>
  );
  return (
    <Panel title={t(TEXTS.guest)} actions={correct} className={styles.typed}>
      <Rows>
        <Row label={t(COMMON.phone)}>{formatPhone(guest.phone) || '—'}</Row>
        <Row label="Email">{guest.email || '—'}</Row>
      </Rows>
      <Group gap="xs">
        {user_id !== null && (
          <Button variant="default" size="sm" component={Link} to={guestPath(user_id)} leftSection={<UserRound />}>
            {t(TEXTS.account)}
          </Button>
        )}
        {booking.can_mail && (
          <Button
            variant="default"
            size="sm"
            leftSection={<Mail />}
            loading={resend.isBusy}
            onClick={() => resend.run()}
          >
            {t(TEXTS.resend)}
          </Button>
        )}
        {isOver && user_id === null && guest.surname !== '' && (
          <EraseGuestButton guest={{ number_booking }} onErased={() => void refresh()} />
        )}
      </Group>
    </Panel>
  );
}

export function NotesPanel({ page: { booking, notes } }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <Panel title={t(TEXTS.notes)}>
      {notes.map(({ id, at, staff, text }) => (
        <p key={id} className={`${styles.note} ${styles.typed}`}>
          {text}
          <small>
            {format.instant(at)} · {staff}
          </small>
        </p>
      ))}
      <SchemaForm<FormValues<'deskNote'>>
        check={checkNote}
        onSubmit={async ({ text }, form) => {
          await commit('POST /desk/booking/note', { number_booking: booking.number_booking, text }, { about: 'entry' });
          await refresh('GET /desk/booking');
          form.restart();
        }}
      >
        <TextAreaField name="text" rows={2} aria-label={t(TEXTS.note)} placeholder={t(TEXTS.noteHint)} />
        <SubmitButton variant="light" size="sm">
          {t(TEXTS.add)}
        </SubmitButton>
      </SchemaForm>
    </Panel>
  );
}
