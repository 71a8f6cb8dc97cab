import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Overlap } from '@contract/api/operations';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import styles from './overlap-alert.module.css';
import { useChannels } from './use-channels';

const TEXTS = {
  title: { ru: 'Продано больше номеров, чем есть', en: 'More rooms are sold than there are' },
  advice: {
    ru: 'Переведите одно из бронирований в другую категорию или на другие даты.',
    en: 'Move one of the bookings to another category or to other dates.',
  },
  short: {
    ru: 'не хватает {n, plural, one {# номера} other {# номеров}}',
    en: '{n, plural, one {# room} other {# rooms}} short',
  },
  alsoSold: { ru: 'Продано также на площадке: {channels}', en: 'Also sold on {channels}' },
  stale: { ru: 'Календари других площадок требуют внимания', en: 'Other channels’ calendars need attention' },
  openChannels: { ru: 'Открыть площадки', en: 'Open channels' },
} satisfies Texts;

export function Overlaps({ overlaps }: { overlaps: Overlap[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  if (overlaps.length === 0) return null;
  return (
    <section className={styles.alert} data-tone="bad" aria-label={t(TEXTS.title)}>
      <TriangleAlert aria-hidden />
      <div>
        <h2>{t(TEXTS.title)}</h2>
        <p>{t(TEXTS.advice)}</p>
        {overlaps.map(({ category, category_name, start, finish, short, feeds, bookings }) => (
          <div key={category + start} className={styles.overlap}>
            <div>
              <strong>
                {category_name}, {format.dayRange(start, finish)}: {t(TEXTS.short, { n: short })}
              </strong>
              {feeds.length > 0 && <p>{t(TEXTS.alsoSold, { channels: feeds.join(', ') })}</p>}
            </div>
            <div className={styles.links}>
              {bookings.map((number) => (
                <Link key={number} to={bookingPath(number)}>
                  {number}
                </Link>
              ))}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

/** Warns on the desk's first page of overbooked nights and of unreliable channel calendars. */
export function OverlapAlert({ areFeedsListed = false }: { areFeedsListed?: boolean }): ReactNode {
  const t = useT();
  const { data } = useChannels();
  if (!data) return null;
  const isStale = data.listings.some(
    ({ incoming }) => incoming && incoming.state !== 'ok' && incoming.state !== 'waiting',
  );
  return (
    <>
      <Overlaps overlaps={data.overlaps} />
      {isStale && !areFeedsListed && (
        <section className={styles.alert} data-tone="warn" aria-label={t(TEXTS.stale)}>
          <TriangleAlert aria-hidden />
          <div>
            <h2>{t(TEXTS.stale)}</h2>
            <div className={styles.links}>
              <Link to="/desk/channels">{t(TEXTS.openChannels)}</Link>
            </div>
          </div>
        </section>
      )}
    </>
  );
}
