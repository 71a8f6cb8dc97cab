import { BadgePercent, Coins, ConciergeBell } from 'lucide-react';
import type { ReactNode } from 'react';
import { POINTS_FEATURE } from '@contract/loyalty';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './member-benefits.module.css';

const TEXTS = {
  discount: { ru: 'Скидка {percent, number}% на проживание', en: '{percent, number}% off every stay' },
  points: { ru: 'Баллы за каждую поездку', en: 'Points for every trip' },
  orders: { ru: 'Поездки и заказы в одном месте', en: 'Your trips and orders in one place' },
} satisfies Texts;

export function MemberBenefits(): ReactNode {
  const t = useT();
  const { member_discount: percent, features } = useHotel();
  return (
    <ul className={styles.benefits}>
      {percent > 0 && (
        <li>
          <BadgePercent /> {t(TEXTS.discount, { percent })}
        </li>
      )}
      {features.includes(POINTS_FEATURE) && (
        <li>
          <Coins /> {t(TEXTS.points)}
        </li>
      )}
      <li>
        <ConciergeBell /> {t(TEXTS.orders)}
      </li>
    </ul>
  );
}
