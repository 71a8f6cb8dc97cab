import { Button, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import type { Text } from '@contract/language';
import { NO_OWN_SALES } from '@contract/linked-sales';
import { type Level, LEVEL_NAMES } from '@contract/loyalty';
import { Panel } from '@/components/page';
import { MemberCard } from '@/entities/account/member-card';
import { useFormat } from '@/i18n/format';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './profile.module.css';

const TEXTS = {
  balance: { ru: '{points, number} GR', en: '{points, number} GR' },
  percent: { ru: '{n, number}%', en: '{n, number}%' },
  top: { ru: 'У вас высший уровень', en: 'You are at the top level' },
  stayed: { ru: 'Вы провели у нас {nights}', en: 'You have spent {nights} with us' },
  firstStay: { ru: 'Ночи и баллы начисляем при выезде', en: 'Nights and points are added at check-out' },
  sale: { ru: 'скидка на проживание', en: 'off every stay' },
  earn: { ru: 'вернём баллами', en: 'back in points' },
  spend: { ru: 'можно оплатить баллами', en: 'can be paid in points' },
  about: { ru: 'Как устроен клуб', en: 'How the club works' },
} satisfies Texts;

const TO_NEXT: Partial<Record<Level, Text>> = {
  gold: { ru: 'До золотой карты — {nights}', en: '{nights} to reach Gold' },
  platinum: { ru: 'До платиновой карты — {nights}', en: '{nights} to reach Platinum' },
};

export function Membership({ user, level }: { user: UserInfo; level: Level }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { features } = useHotel();
  const programmePath = useLanguage() === 'en' ? '/profile/programmEn' : '/profile/programm';
  const { nights, nights_to_next, next_level, earn_percent } = user.guestclub;
  const toNext = next_level && TO_NEXT[next_level];
  const heading = toNext ? t(toNext, { nights: format.count('nights', nights_to_next) }) : t(TEXTS.top);
  const perks = [
    { percent: features.includes(NO_OWN_SALES) ? 0 : user.sale, what: TEXTS.sale },
    { percent: earn_percent, what: TEXTS.earn },
    { percent: user.max_sale, what: TEXTS.spend },
  ].filter(({ percent }) => percent > 0);
  return (
    <Panel>
      <div className={styles.membership}>
        <MemberCard
          level={level}
          levelName={t(LEVEL_NAMES[level])}
          picture={user.guestcard}
          holder={`${user.name} ${user.surname}`}
          figure={t(TEXTS.balance, { points: user.points })}
        />
        <div className={styles.standing}>
          <h2>{heading}</h2>
          <Progress
            value={(100 * nights) / (nights + nights_to_next)}
            aria-label={heading}
            size="lg"
            radius="xl"
            className={styles.progress}
          />
          <p className={styles.muted}>
            {nights > 0 ? t(TEXTS.stayed, { nights: format.count('nights', nights) }) : t(TEXTS.firstStay)}
          </p>
          <ul className={styles.perks}>
            {perks.map(({ percent, what }) => (
              <li key={what.en}>
                <b>{t(TEXTS.percent, { n: percent })}</b> {t(what)}
              </li>
            ))}
          </ul>
          <Button component={Link} to={programmePath} variant="light" size="sm">
            {t(TEXTS.about)}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
