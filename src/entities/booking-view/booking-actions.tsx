import { Button } from '@mantine/core';
import { BedDouble, CalendarCog, CalendarX, DoorOpen, Inbox, KeyRound, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { LANGUAGE_IDS } from '@contract/language';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { checkInPath, checkOutPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { PhoneButton } from './phone-dialog';
import styles from './trip.module.css';

const TEXTS = {
  ahead: { ru: 'Заполнить анкету заранее', en: 'Register in advance' },
  checkIn: { ru: 'Заселиться', en: 'Check in' },
  key: { ru: 'Мой номер и ключ', en: 'My room and key' },
  checkOut: { ru: 'Счёт и выезд', en: 'Bill and check-out' },
  change: { ru: 'Изменить бронь', en: 'Change booking' },
  cancel: { ru: 'Отменить бронь', en: 'Cancel booking' },
  phone: { ru: 'Открыть на телефоне', en: 'Open on my phone' },
  resend: { ru: 'Отправить письмо ещё раз', en: 'Send the email again' },
  resent: { ru: 'Отправляем письмо на {email}', en: 'Sending it to {email}' },
  outbox: { ru: 'Демо: посмотреть письмо', en: 'Demo: see the email' },
  again: { ru: 'Забронировать снова', en: 'Book again' },
} satisfies Texts;

interface BookingActionsProps {
  booking: Booking;
  onChange: () => void;
  onCancel: () => void;
}

export function BookingActions({ booking, onChange, onCancel }: BookingActionsProps): ReactNode {
  const [t, language, { sandbox, features, today }] = [useT(), useLanguage(), useHotel()];
  const { number_booking, guest } = booking;

  const resend = useAction(async () => {
    await api('GET /mail/sendmail', { number: number_booking, id_lang: LANGUAGE_IDS[language] });
    notices.success(t(TEXTS.resent, { email: guest.email }));
  });
  const isOver = !['held', 'confirmed', 'checked_in'].includes(booking.status);
  const look = { variant: 'default', justify: 'flex-start' } as const;
  return (
    <div className={styles.actions} data-no-print>
      {isOver && (
        <Button {...look} component={Link} to="/booking/index" leftSection={<BedDouble />}>
          {t(TEXTS.again)}
        </Button>
      )}
      {features.includes('self-check-in') && booking.status === 'confirmed' && (
        <Button justify="flex-start" component={Link} to={checkInPath(number_booking)} leftSection={<KeyRound />}>
          {t(booking.start > today ? TEXTS.ahead : TEXTS.checkIn)}
        </Button>
      )}
      {features.includes('self-check-in') && booking.status === 'checked_in' && (
        <>
          <Button justify="flex-start" component={Link} to={checkInPath(number_booking)} leftSection={<KeyRound />}>
            {t(TEXTS.key)}
          </Button>
          <Button {...look} component={Link} to={checkOutPath(number_booking)} leftSection={<DoorOpen />}>
            {t(TEXTS.checkOut)}
          </Button>
        </>
      )}
      {booking.can_change && (
        <Button {...look} leftSection={<CalendarCog />} onClick={onChange}>
          {t(TEXTS.change)}
        </Button>
      )}
      {!isOver && (
        <PhoneButton
          {...look}
          label={t(TEXTS.phone)}
          ask={() => api('POST /booking/handoff', { number_booking })}
          path={(token) => `/noregprofile?qr=${token}`}
        />
      )}
      {booking.can_mail && (
        <Button {...look} leftSection={<Mail />} loading={resend.isBusy} onClick={() => resend.run()}>
          {t(TEXTS.resend)}
        </Button>
      )}
      {booking.can_mail && sandbox && (
        <Button
          {...look}
          component={Link}
          to={`/sandbox/mail?to=${encodeURIComponent(guest.email)}`}
          leftSection={<Inbox />}
        >
          {t(TEXTS.outbox)}
        </Button>
      )}
      {booking.can_cancel && (
        <Button {...look} c="red" leftSection={<CalendarX />} onClick={onCancel}>
          {t(TEXTS.cancel)}
        </Button>
      )}
    </div>
  );
}
