import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ImportedBooking } from '@contract/api/imports';
import { useFirstItems } from '@/components/show-more';
import { StatusBadge } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import styles from './import.module.css';

const FIRST_SHOWN = 8;

const TEXTS = {
  nameless: { ru: 'Без имени', en: 'No name' },
  number: { ru: '№ {number}', en: 'No. {number}' },
  row: { ru: 'строка {row}', en: 'row {row}' },
  inFile: { ru: 'а в файле', en: 'but the file has' },
  unlisted: { ru: 'И ещё {n} не показаны', en: 'And {n} more that are not listed' },
} satisfies Texts;

function BookingLine({ booking }: { booking: ImportedBooking }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { row, number, number_booking, changes, remark } = booking;
  const isApplied = booking.outcome === 'change' || booking.outcome === 'cancel';
  const guest = booking.guest || t(TEXTS.nameless);
  return (
    <li>
      <p>
        <strong>{number_booking ? <Link to={bookingPath(number_booking)}>{guest}</Link> : guest}</strong>
        <small>{[t(TEXTS.number, { number }), row && t(TEXTS.row, { row })].filter(Boolean).join(' · ')}</small>
      </p>
      <p>
        {format.dayRange(booking.start, booking.finish)}
        <small>{booking.rooms}</small>
      </p>
      <div>
        <StatusBadge status={booking.status} />
      </div>
      <p className={styles.sum}>{format.money(booking.total)}</p>
      {remark && <p className={styles.remark}>{remark}</p>}
      {changes.length > 0 && (
        <dl className={styles.changes}>
          {changes.map(({ what, from, to }) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd>
                <span>{from || '—'}</span>
                {isApplied ? ' → ' : `, ${t(TEXTS.inFile)} `}
                <strong>{to || '—'}</strong>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

/** `count` is how many there are, of which a long file lists only the first. */
export function BookingList({ bookings, count }: { bookings: ImportedBooking[]; count: number }): ReactNode {
  const t = useT();
  const [shown, showRest] = useFirstItems(bookings, FIRST_SHOWN);
  return (
    <>
      <ul className={styles.bookings}>
        {shown.map((booking) => (
          <BookingLine key={booking.number} booking={booking} />
        ))}
      </ul>
      {showRest ??
        (count > shown.length && <p className={styles.hint}>{t(TEXTS.unlisted, { n: count - shown.length })}</p>)}
    </>
  );
}
