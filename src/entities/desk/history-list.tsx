import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AuditLine } from '@contract/api/desk-rows';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { bookingPath, guestPath } from '@/lib/paths';
import styles from './lists.module.css';

const TEXTS = {
  notStaff: { ru: 'гость или система', en: 'guest or automatic' },
  booking: { ru: 'Бронь № {number}', en: 'Booking no. {number}' },
  guest: { ru: 'Карточка гостя', en: 'The guest' },
  none: { ru: 'Записей пока нет', en: 'Nothing yet' },
} satisfies Texts;

/** Lines of the audit trail. `linked` leads from each to its booking or guest. */
export function HistoryList({ lines, linked }: { lines: readonly AuditLine[]; linked?: boolean }): ReactNode {
  const t = useT();
  const format = useFormat();
  if (lines.length === 0) return <p className={styles.none}>{t(TEXTS.none)}</p>;
  return (
    <ol className={styles.trail}>
      {lines.map(({ id, at, staff, text, reason, number_booking, user_id }) => (
        <li key={id}>
          <div>
            {text}
            {reason && <p className={styles.reason}>{reason}</p>}
            <small>
              {format.instant(at)} · {staff ?? t(TEXTS.notStaff)}
            </small>
          </div>
          {linked && number_booking !== null && (
            <Link to={bookingPath(number_booking)}>{t(TEXTS.booking, { number: number_booking })}</Link>
          )}
          {linked && number_booking === null && user_id !== null && (
            <Link to={guestPath(user_id)}>{t(TEXTS.guest)}</Link>
          )}
        </li>
      ))}
    </ol>
  );
}
