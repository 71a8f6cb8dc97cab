import { Badge, Group, Text } from '@mantine/core';
import { MessageSquareHeart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { AreaTotals, FeedbackEntry, Rating } from '@contract/api/content';
import { addDays } from '@contract/dates';
import { Choices } from '@/components/choices';
import { Page, Panel } from '@/components/page';
import { PAGE, ShowMore } from '@/components/show-more';
import { Empty, Loaded } from '@/components/states';
import { AREAS, RATINGS, WORST_TO_BEST } from '@/entities/feedback/labels';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath, guestPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';
import styles from './desk-feedback-page.module.css';

const TEXTS = {
  title: { ru: 'Отзывы', en: 'Feedback' },
  count: {
    ru: '{n, plural, one {# отзыв} few {# отзыва} many {# отзывов} other {# отзыва}} за период',
    en: '{n, plural, one {# response} other {# responses}} in the period',
  },
  period: { ru: 'Период', en: 'Period' },
  days: { ru: '{n} дней', en: '{n} days' },
  allTime: { ru: 'Всё время', en: 'All time' },
  show: { ru: 'Показать', en: 'Show' },
  all: { ru: 'Все', en: 'All' },
  bad: { ru: 'С плохой оценкой', en: 'With a poor rating' },
  comments: { ru: 'С комментарием', en: 'With a comment' },
  pleased: { ru: 'довольны', en: 'satisfied' },
  unrated: { ru: 'нет оценок', en: 'no ratings' },
  anonymous: { ru: 'Анонимно', en: 'Anonymous' },
  stay: { ru: 'Бронь № {number}', en: 'Booking {number}' },
  door: { ru: 'номер {door}', en: 'room {door}' },
  kiosk: { ru: 'с киоска', en: 'at a kiosk' },
  none: { ru: 'Таких отзывов нет', en: 'No matching feedback' },
  noneHint: { ru: 'Выберите период подлиннее или другой фильтр.', en: 'Choose a longer period or another filter.' },
} satisfies Texts;

const PERIODS = [7, 30, 90, Infinity];
const FILTERS = ['all', 'bad', 'comments'] as const;
const COLOURS: Record<Rating, string> = { bad: 'red', good: 'yellow', excellent: 'green' };

function Totals({ totals }: { totals: AreaTotals }): ReactNode {
  const t = useT();
  const all = totals.bad + totals.good + totals.excellent;
  return (
    <Panel className={styles.totals}>
      <h2>{t(AREAS[totals.area].name)}</h2>
      <p className={styles.share}>
        <strong>{all > 0 ? `${Math.round((100 * (all - totals.bad)) / all)}%` : '—'}</strong>{' '}
        {t(all > 0 ? TEXTS.pleased : TEXTS.unrated)}
      </p>
      <dl>
        {WORST_TO_BEST.toReversed().map((rating) => (
          <div key={rating} data-rating={rating}>
            <dt>{t(RATINGS[rating].name)}</dt>
            <dd style={{ '--share': all > 0 ? totals[rating] / all : 0 } as object}>{totals[rating]}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function Entry({
  entry: { guest, stay, ratings, comment, at_kiosk, created_at },
}: {
  entry: FeedbackEntry;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <li>
      <div className={styles.byline}>
        {guest ? <Link to={guestPath(guest.id)}>{guest.name}</Link> : <span>{stay?.buyer || t(TEXTS.anonymous)}</span>}
        {stay && (
          <Link to={bookingPath(stay.number_booking)}>
            {t(TEXTS.stay, { number: stay.number_booking })}
            {stay.door !== null && `, ${t(TEXTS.door, { door: stay.door })}`}
          </Link>
        )}
        <Text c="dimmed" size="sm">
          {format.instant(created_at)}
          {at_kiosk && `, ${t(TEXTS.kiosk)}`}
        </Text>
      </div>
      <Group gap="xs">
        {ratings.map(({ area, rating }) => (
          <Badge key={area} color={COLOURS[rating]}>
            {t(AREAS[area].name)}: {t(RATINGS[rating].name).toLowerCase()}
          </Badge>
        ))}
      </Group>
      {comment && <p className={styles.comment}>{comment}</p>}
    </li>
  );
}

export function DeskFeedbackPage(): ReactNode {
  const t = useT();
  const { today } = useHotel();
  const [days, setDays] = useState(30);
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all');
  const [limit, setLimit] = useState(PAGE);
  const reply = useApi(
    'GET /desk/feedback',
    {
      from: days === Infinity ? undefined : addDays(today, 1 - days),
      only: filter === 'all' ? undefined : filter,
      limit,
    },
    { live: 'feedback', keepPreviousData: true },
  );
  const periods = PERIODS.map((n) => ({ value: n, label: n === Infinity ? t(TEXTS.allTime) : t(TEXTS.days, { n }) }));
  const filters = FILTERS.map((value) => ({ value, label: t(TEXTS[value]) }));
  return (
    <Page
      title={t(TEXTS.title)}
      lead={reply.data && t(TEXTS.count, { n: reply.data.count })}
      actions={
        <Choices look="pills" hideLabel label={t(TEXTS.period)} options={periods} value={days} onChange={setDays} />
      }
    >
      <Loaded reply={reply}>
        {({ totals, entries, more }) => (
          <>
            <div className={styles.areas}>
              {totals.map((own) => (
                <Totals key={own.area} totals={own} />
              ))}
            </div>
            <Panel>
              <Choices
                look="pills"
                hideLabel
                label={t(TEXTS.show)}
                options={filters}
                value={filter}
                onChange={setFilter}
              />
              {entries.length === 0 ? (
                <Empty icon={MessageSquareHeart} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />
              ) : (
                <ul className={styles.entries}>
                  {entries.map((entry) => (
                    <Entry key={entry.id} entry={entry} />
                  ))}
                </ul>
              )}
              {more && <ShowMore list={t(TEXTS.title)} limit={limit} onLimit={setLimit} />}
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
