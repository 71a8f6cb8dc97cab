import { Button, Group } from '@mantine/core';
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DeskBooking } from '@contract/api/desk-booking';
import { formatDayRange } from '@contract/dates';
import { Logo } from '@/components/logo';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { useLanguage, useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';
import { BillRows } from './bill-rows';
import styles from './booking.module.css';
import { useDeskBooking } from './use-desk-booking';

const TEXTS = {
  back: { ru: 'К брони', en: 'Back to the booking' },
  print: { ru: 'Распечатать', en: 'Print' },
  title: { ru: 'Счёт по брони № {number}', en: 'Bill for booking № {number}' },
  guest: { ru: 'Гость', en: 'Guest' },
  stay: { ru: 'Проживание', en: 'Stay' },
  door: { ru: 'Номер', en: 'Room' },
  notReceipt: { ru: 'Этот счёт не заменяет кассовый чек.', en: 'This bill is not a fiscal receipt.' },
  staffSigns: { ru: 'Администратор', en: 'Reception' },
} satisfies Texts;

function Sheet({ page }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const format = useFormat();
  const language = useLanguage();
  const hotel = useHotel();
  const { number_booking, guest, start, finish, legal } = page.booking;
  const facts = [
    [TEXTS.guest, `${guest.surname} ${guest.name}`.trim()],
    [TEXTS.stay, formatDayRange(start, finish, language, true)],
    [TEXTS.door, page.doors.map(({ door }) => door).join(', ')],
  ] as const;
  return (
    <div className={styles.preview}>
      <Group justify="space-between" data-no-print>
        <Button variant="subtle" component={Link} to={bookingPath(number_booking)} leftSection={<ArrowLeft />}>
          {t(TEXTS.back)}
        </Button>
        <Button leftSection={<Printer />} onClick={() => print()}>
          {t(TEXTS.print)}
        </Button>
      </Group>
      <article className={styles.sheet}>
        <header>
          <Logo />
          <small>{[hotel.address, hotel.phone, hotel.email].filter(Boolean).join('\n')}</small>
        </header>
        <div>
          <h1>{t(TEXTS.title, { number: number_booking })}</h1>
          <small>{format.day(hotel.today, { dateStyle: 'long' })}</small>
        </div>
        <dl className={styles.dates}>
          {facts
            .filter(([, value]) => value)
            .map(([label, value]) => (
              <div key={label.en}>
                <dt>{t(label)}</dt>
                <dd>
                  <strong>{value}</strong>
                </dd>
              </div>
            ))}
        </dl>
        <BillRows page={page} />
        <small>{[legal.provider, ...(page.bill.stay > 0 ? legal.taxes : []), t(TEXTS.notReceipt)].join('\n')}</small>
        <footer>
          <small>{t(TEXTS.staffSigns)}</small>
          <small>{t(TEXTS.guest)}</small>
        </footer>
      </article>
    </div>
  );
}

/** The guest's copy, as it goes to the printer. */
export function PrintedBillPage(): ReactNode {
  return <Loaded reply={useDeskBooking()}>{(page) => <Sheet page={page} />}</Loaded>;
}
