import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ArrivalProgress } from '@contract/api/register';
import { Panel } from '@/components/page';
import { NAMELESS } from '@/entities/desk/booking-list';
import styles from '@/entities/desk/lists.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';

const TEXTS = {
  title: { ru: 'Ждут в холле', en: 'Waiting in the lobby' },
  since: { ru: '№ {number} · с {time}', en: 'No. {number} · since {time}' },
  reception: { ru: 'Ждёт администратора', en: 'Needs reception' },
  room: { ru: 'Ждёт номер', en: 'Waiting for a room' },
  payment: { ru: 'Осталось оплатить', en: 'Still to pay' },
  partly: { ru: 'Анкета начата', en: 'Registration started' },
  signed: { ru: 'Анкета готова', en: 'Registered' },
  confirmed: { ru: 'Документы проверены', en: 'Documents confirmed' },
} satisfies Texts;

const COLOURS = { partly: 'gray', signed: 'brand', confirmed: 'green' };

export function RegistrationBadge({ progress }: { progress: ArrivalProgress | undefined }): ReactNode {
  const t = useT();
  const state = progress?.registration ?? 'none';
  return state !== 'none' && <Badge color={COLOURS[state]}>{t(TEXTS[state])}</Badge>;
}

/** Those who have begun to check in by themselves, and cannot go on yet. The first to come is first. */
export function LobbyPanel({ arrivals }: { arrivals: readonly ArrivalProgress[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const waiting = arrivals
    .flatMap(({ lobby, ...arrival }) => (lobby ? { ...arrival, ...lobby } : []))
    .sort((a, b) => a.since - b.since);
  if (waiting.length === 0) return null;

  return (
    <Panel title={t(TEXTS.title)}>
      <ul className={styles.list}>
        {waiting.map(({ number_booking, guest, since, waits_for }) => (
          <li key={number_booking}>
            <Link
              className={styles.row}
              to={waits_for === 'reception' ? '/desk/requests' : bookingPath(number_booking)}
            >
              <span className={styles.what}>
                <strong>{guest || t(NAMELESS)}</strong>
                <small>{t(TEXTS.since, { number: number_booking, time: format.time(since) })}</small>
              </span>
              <span className={styles.end}>
                <Badge color={waits_for === 'reception' ? 'red' : 'yellow'}>{t(TEXTS[waits_for])}</Badge>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
