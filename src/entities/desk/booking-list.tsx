import { BedDouble, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { BookingRow } from '@contract/api/desk-rows';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import styles from './lists.module.css';
import { StatusBadge } from './status-badge';

const TEXTS = {
  due: { ru: 'К оплате {sum}', en: '{sum} due' },
  overpaid: { ru: 'Вернуть {sum}', en: '{sum} to return' },
  paid: { ru: 'Оплачено', en: 'Paid' },
  guestOf: { ru: 'Гость с площадки {site}', en: 'Guest from {site}' },
  wishes: { ru: 'Есть пожелания', en: 'Special requests' },
} satisfies Texts;

export const NAMELESS = { ru: 'Имя не указано', en: 'No name given' };

/** A channel's calendar gives no names, so such a booking goes by its site until staff enter one. */
export function useGuestName(): (name: string, site: string | null) => string {
  const t = useT();
  return (name, site) => name || (site ? t(TEXTS.guestOf, { site }) : t(NAMELESS));
}

function Balance({ row: { due, status, ...row } }: { row: BookingRow }): ReactNode {
  // One payer's debt shows even if another has paid too much.
  const balance = due > 0 ? due : row.balance;
  const t = useT();
  const sum = useFormat().money(Math.abs(balance));
  if (balance !== 0)
    return (
      <small data-tone={balance > 0 ? 'warn' : 'bad'}>{t(balance > 0 ? TEXTS.due : TEXTS.overpaid, { sum })}</small>
    );
  return ['confirmed', 'checked_in', 'checked_out'].includes(status) && <small data-tone="good">{t(TEXTS.paid)}</small>;
}

interface BookingListProps {
  rows: readonly BookingRow[];
  empty?: string;
  /** What stands at the end of a row in place of its status. */
  mark?: (row: BookingRow) => ReactNode;
}

export function BookingList({ rows, empty, mark }: BookingListProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const nameOf = useGuestName();
  if (rows.length === 0) return empty && <p className={styles.none}>{empty}</p>;
  return (
    <ul className={styles.list}>
      {rows.map((row) => (
        <li key={row.number_booking}>
          <Link className={styles.row} to={bookingPath(row.number_booking)}>
            <span className={styles.door} data-has-door={row.doors.length > 0 || undefined}>
              {row.doors[0] ?? <BedDouble />}
              {row.doors.length > 1 && <small>+{row.doors.length - 1}</small>}
            </span>
            <span className={styles.what}>
              <strong>
                {nameOf(row.guest, row.site_name)} {row.wishes && <MessageSquareText aria-label={t(TEXTS.wishes)} />}
              </strong>
              <small>
                {[
                  format.dayRange(row.start, row.finish),
                  row.rooms.length === 1 ? row.rooms[0] : format.count('rooms', row.rooms.length),
                  format.numbered(row.number_booking),
                ].join(' · ')}
              </small>
            </span>
            <span className={styles.end}>
              {mark ? mark(row) : <StatusBadge status={row.status} />}
              <Balance row={row} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Bookings that are listed for one fact about each. */
export function BookingLinks({
  rows,
}: {
  rows: readonly { number_booking: string; guest: string; fact: string }[];
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <ul className={styles.list}>
      {rows.map(({ number_booking, guest, fact }, index) => (
        <li key={index}>
          <Link className={styles.row} to={bookingPath(number_booking)}>
            <span className={styles.what}>
              <strong>{guest || t(NAMELESS)}</strong>
              <small>{format.numbered(number_booking)}</small>
            </span>
            <span className={styles.end}>{fact}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
