import { Button } from '@mantine/core';
import { CalendarSync, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '@contract/api';
import type { FeedStay } from '@contract/api/feeds';
import { MINUTE_MS } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { NAMELESS } from './booking-list';
import { BookStayButton, FeedStayDialog, useNewsInWords } from './feed-stay-dialog';
import lists from './lists.module.css';
import alerts from './overlap-alert.module.css';

const TEXTS = {
  changed: { ru: 'Брони изменились на площадках', en: 'Bookings have changed on their channels' },
  review: { ru: 'Разобраться', en: 'Review' },
} satisfies Texts;

export function useFeedStays(): Output<'GET /desk/feed-stays'> {
  const { data } = useApi('GET /desk/feed-stays', undefined, {
    live: ['channels', 'booking'],
    refreshInterval: MINUTE_MS,
    quiet: true,
  });
  return data ?? { arrivals: [], changed: [] };
}

/** Guests who are due from other channels, and have no booking here yet. */
export function FeedArrivals({ stays }: { stays: readonly FeedStay[] }): ReactNode {
  const format = useFormat();
  if (stays.length === 0) return null;
  return (
    <ul className={lists.list}>
      {stays.map((stay) => (
        <li key={stay.id}>
          <div className={lists.row}>
            <span className={lists.door}>
              <CalendarSync />
            </span>
            <span className={lists.what}>
              <strong>{[stay.channel, stay.note].filter(Boolean).join(' · ')}</strong>
              <small>
                {[format.dayRange(stay.start, stay.finish), stay.category_name, stay.code].filter(Boolean).join(' · ')}
              </small>
            </span>
            <span className={lists.end}>
              <BookStayButton stay={stay} variant="default" size="sm" />
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Bookings whose stays a channel has moved or dropped, or nothing. */
export function ChangedStays({ stays }: { stays: readonly FeedStay[] }): ReactNode {
  const [t, format, inWords] = [useT(), useFormat(), useNewsInWords()];
  const [openId, setOpenId] = useState<number>();
  return (
    <>
      {stays.length > 0 && (
        <section className={alerts.alert} data-tone="warn" aria-label={t(TEXTS.changed)}>
          <TriangleAlert aria-hidden />
          <div>
            <h2>{t(TEXTS.changed)}</h2>
            {stays.map((stay) => (
              <div key={stay.id} className={alerts.overlap}>
                <div>
                  <strong>
                    {stay.booking?.guest || t(NAMELESS)},{' '}
                    {stay.booking && format.dayRange(stay.booking.start, stay.booking.finish)}
                  </strong>
                  <p>{inWords(stay)}</p>
                </div>
                <Button variant="default" onClick={() => setOpenId(stay.id)}>
                  {t(TEXTS.review)}
                </Button>
              </div>
            ))}
          </div>
        </section>
      )}
      {openId !== undefined && <FeedStayDialog id={openId} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
