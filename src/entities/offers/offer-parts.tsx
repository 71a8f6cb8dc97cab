import { Button, type ButtonProps } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { SpecialOffer } from '@contract/api/content';
import type { Day } from '@contract/dates';
import { Picture } from '@/components/picture';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './offers.module.css';

const TEXTS = {
  until: { ru: 'Действует по {to}', en: 'Valid until {to}' },
  between: { ru: 'С {from} по {to}', en: 'From {from} to {to}' },
  begins: { ru: 'Начнётся {from}', en: 'Begins on {from}' },
  always: { ru: 'Действует постоянно', en: 'Always available' },
  soon: { ru: 'Скоро', en: 'Soon' },
  book: { ru: 'Забронировать', en: 'Book now' },
  bookNamed: { ru: 'Забронировать: {title}', en: 'Book now: {title}' },
} satisfies Texts;

export function OfferPicture({ offer }: { offer: SpecialOffer }): ReactNode {
  const t = useT();
  const badge = [!offer.current && t(TEXTS.soon), offer.badge].filter(Boolean).join(' · ');
  return (
    <div className={styles.picture}>
      <Picture src={offer.picture} />
      {badge && <span className={styles.badge}>{badge}</span>}
    </div>
  );
}

export function Validity({ offer: { from, to, current } }: { offer: SpecialOffer }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today } = useHotel();
  const day = (value: Day | null, year?: 'numeric'): string =>
    value ? format.day(value, { day: 'numeric', month: 'long', year }).replace(/\sг\.$/, '') : '';
  const text = current ? (to ? TEXTS.until : TEXTS.always) : to ? TEXTS.between : TEXTS.begins;
  const isYearPlain = (to ?? today).slice(0, 4) === from?.slice(0, 4);
  return (
    <p className={styles.validity}>
      <CalendarDays />
      {t(text, { from: day(from, isYearPlain ? undefined : 'numeric'), to: day(to, 'numeric') })}
    </p>
  );
}

/** Opens the booking with the offer's promo code applied. */
export function BookOffer({ offer: { link, title }, ...look }: ButtonProps & { offer: SpecialOffer }): ReactNode {
  const t = useT();
  if (link === null) return null;
  return (
    <Button component={Link} to={link} aria-label={t(TEXTS.bookNamed, { title })} {...look}>
      {t(TEXTS.book)}
    </Button>
  );
}

/** An offer in a list. Its children are the buttons. */
export function OfferCard({ offer, children }: { offer: SpecialOffer; children?: ReactNode }): ReactNode {
  return (
    <article className={styles.card}>
      <OfferPicture offer={offer} />
      <div className={styles.words}>
        <h2>{offer.title}</h2>
        <p className={styles.summary}>{offer.summary}</p>
        <Validity offer={offer} />
        {children}
      </div>
    </article>
  );
}
