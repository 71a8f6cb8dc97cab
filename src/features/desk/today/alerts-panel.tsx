import { ActionIcon, Button } from '@mantine/core';
import { CalendarCheck, CalendarClock, CalendarX, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/page';
import { useFirstItems } from '@/components/show-more';
import { NAMELESS } from '@/entities/desk/booking-list';
import styles from '@/entities/desk/lists.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Новое в бронях', en: 'Booking alerts' },
  new: { ru: 'Новая бронь', en: 'New booking' },
  changed: { ru: 'Бронь изменена', en: 'Booking changed' },
  cancelled: { ru: 'Бронь отменена', en: 'Booking cancelled' },
  seen: { ru: 'Просмотрено: бронь № {number}', en: 'Mark booking {number} as seen' },
  allSeen: { ru: 'Всё просмотрено', en: 'Mark all as seen' },
} satisfies Texts;

const ICONS = { new: CalendarCheck, changed: CalendarClock, cancelled: CalendarX };
const SHOWN_AT_FIRST = 3;

/** Nothing is shown when there is no news. */
export function AlertsPanel(): ReactNode {
  const t = useT();
  const format = useFormat();
  const { data: alerts = [], mutate } = useApi('GET /desk/alerts', undefined, { quiet: true });
  const clear = useAction((ids: number[]) => api('POST /desk/alerts/seen', { ids }).then(() => mutate()));
  const [shown, showRest] = useFirstItems(alerts, SHOWN_AT_FIRST);
  if (alerts.length === 0) return null;

  const clearAll = (
    <Button variant="subtle" onClick={() => clear.run(alerts.map(({ id }) => id))}>
      {t(TEXTS.allSeen)}
    </Button>
  );
  return (
    <Panel title={t(TEXTS.title)} actions={clearAll}>
      <ul className={styles.list}>
        {shown.map(({ id, kind, at, number_booking, guest, start, finish }) => {
          const Icon = ICONS[kind];
          return (
            <li key={id} className={styles.row}>
              <span className={styles.door} data-tone={kind === 'cancelled' ? 'bad' : undefined}>
                <Icon />
              </span>
              <Link className={styles.what} to={bookingPath(number_booking)} onClick={() => clear.run([id])}>
                <strong>
                  {t(TEXTS[kind])}: {guest || t(NAMELESS)}
                </strong>
                <small>
                  {[format.dayRange(start, finish), format.numbered(number_booking), format.instant(at)].join(' · ')}
                </small>
              </Link>
              <ActionIcon
                variant="subtle"
                aria-label={t(TEXTS.seen, { number: number_booking })}
                onClick={() => clear.run([id])}
              >
                <Check />
              </ActionIcon>
            </li>
          );
        })}
      </ul>
      {showRest}
    </Panel>
  );
}
