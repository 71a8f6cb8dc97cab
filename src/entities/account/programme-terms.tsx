import { Badge } from '@mantine/core';
import { BadgePercent, Coins, type LucideIcon, Moon, Undo2, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Programme } from '@contract/api/profile';
import type { Text } from '@contract/language';
import { NO_OWN_SALES } from '@contract/linked-sales';
import { LEVEL_NAMES } from '@contract/loyalty';
import { Panel } from '@/components/page';
import type { Texts, Translate } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';
import { MemberCard } from './member-card';
import styles from './programme.module.css';

const TEXTS = {
  percent: { ru: '{n, number}%', en: '{n, number}%' },
  back: { ru: 'вернём баллами', en: 'back in points' },
  atOnce: { ru: 'Сразу после входа', en: 'As soon as you sign in' },
  after: {
    ru: 'После {n, plural, one {# ночи} other {# ночей}}',
    en: 'After {n, plural, one {# night} other {# nights}}',
  },
  yours: { ru: 'Ваш уровень', en: 'Your level' },
  rules: { ru: 'Как это работает', en: 'How it works' },
} satisfies Texts;

interface Rule {
  icon: LucideIcon;
  title: Text;
  text: Text;
  /** The rule is left out where the hotel has set this to zero. */
  needs?: 'sale' | 'max_sale';
}

const RULES: Rule[] = [
  {
    icon: BadgePercent,
    needs: 'sale',
    title: { ru: 'Скидка {sale, number}% с первого дня', en: '{sale, number}% off from the first day' },
    text: {
      ru: 'Войдите перед бронированием, и цены будут уже со скидкой. После неё применяется промокод, затем баллы.',
      en: 'Sign in before you book, and prices already include it. A promo code applies next, and then points.',
    },
  },
  {
    icon: Coins,
    title: { ru: 'Баллы при выезде', en: 'Points at check-out' },
    text: {
      ru: 'Считаем их от суммы, оплаченной деньгами, по уровню карты, с которой вы приехали.',
      en: 'You earn them on the amount you pay, at the level you held on arrival.',
    },
  },
  {
    icon: Wallet,
    needs: 'max_sale',
    title: { ru: '1 GR — это 1 рубль', en: '1 GR is 1 rouble' },
    text: {
      ru: 'Баллами можно оплатить до {max_sale, number}% стоимости. Они не сгорают.',
      en: 'Points can cover up to {max_sale, number}% of the price. They do not expire.',
    },
  },
  {
    icon: Moon,
    title: { ru: 'Уровень растёт с каждой ночью', en: 'Every night counts' },
    text: {
      ru: 'Учитываем ночи, прожитые по бронированиям из вашего профиля. Уровень не нужно подтверждать.',
      en: 'We count the nights you stay on the bookings in your profile. A level never has to be earned again.',
    },
  },
  {
    icon: Undo2,
    needs: 'max_sale',
    title: { ru: 'Если планы изменились', en: 'If your plans change' },
    text: {
      ru: 'При бесплатной отмене потраченные баллы вернутся на карту.',
      en: 'When you cancel free of charge, the points you spent return to your card.',
    },
  },
];

export function ProgrammeTerms({ programme, t }: { programme: Programme; t: Translate }): ReactNode {
  const ownLevel = useUser()?.level;
  const { features } = useHotel();
  const { levels, ...rates } = features.includes(NO_OWN_SALES) ? { ...programme, sale: 0 } : programme;
  return (
    <>
      <ul className={styles.levels}>
        {levels.map(({ level, nights, earn_percent, guestcard }) => (
          <li key={level}>
            <MemberCard
              level={level}
              levelName={t(LEVEL_NAMES[level])}
              picture={guestcard}
              figure={t(TEXTS.percent, { n: earn_percent })}
              holder={t(TEXTS.back)}
            />
            <p className={styles.threshold}>
              {nights === 0 ? t(TEXTS.atOnce) : t(TEXTS.after, { n: nights })}
              {level === ownLevel && <Badge>{t(TEXTS.yours)}</Badge>}
            </p>
          </li>
        ))}
      </ul>
      <Panel title={t(TEXTS.rules)}>
        <ul className={styles.rules}>
          {RULES.filter(({ needs }) => !needs || rates[needs] > 0).map(({ icon: Icon, title, text }) => (
            <li key={title.en}>
              <Icon />
              <h3>{t(title, rates)}</h3>
              <p>{t(text, rates)}</p>
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
