import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PointsEntry } from '@contract/api/profile';
import { wallClock } from '@contract/dates';
import { LOCALES } from '@contract/language';
import { REASON_NAMES } from '@contract/loyalty';
import { Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { useLanguage, useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './profile.module.css';
import { ShortList } from './short-list';

const TEXTS = {
  title: { ru: 'История баллов', en: 'Points history' },
  none: { ru: 'Баллов пока нет', en: 'No points yet' },
  noneHint: {
    ru: 'Первые придут при выезде. 1 GR — это 1 ₽.',
    en: 'You earn your first points at check-out. 1 GR is worth ₽1.',
  },
  booking: { ru: 'бронь №\u00a0{number}', en: 'booking {number}' },
  order: { ru: 'заказ №\u00a0{number}', en: 'order {number}' },
} satisfies Texts;

function Entry({ entry }: { entry: PointsEntry }): ReactNode {
  const t = useT();
  const format = useFormat();
  const locale = LOCALES[useLanguage()];
  const { day } = wallClock(entry.created_at, useHotel().timezone);
  const { amount, reason, number_booking, order_id } = entry;
  const subject =
    order_id !== null
      ? t(TEXTS.order, { number: order_id })
      : number_booking && t(TEXTS.booking, { number: number_booking });
  return (
    <li className={styles.entry}>
      <span>
        {t(REASON_NAMES[reason])}
        <small>{[format.day(day, { dateStyle: 'medium' }), subject].filter(Boolean).join(' · ')}</small>
      </span>
      <b data-gain={amount > 0 || undefined}>
        {amount > 0 ? '+' : '−'}
        {Math.abs(amount).toLocaleString(locale)} GR
      </b>
    </li>
  );
}

export function PointsHistory(): ReactNode {
  const t = useT();
  const reply = useApi('GET /user/points', undefined, { live: 'points' });
  return (
    <Panel title={t(TEXTS.title)}>
      <Loaded reply={reply}>
        {(entries) => (
          <ShortList items={entries} empty={<Empty icon={Coins} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
            {(entry) => <Entry key={entry.id} entry={entry} />}
          </ShortList>
        )}
      </Loaded>
    </Panel>
  );
}
