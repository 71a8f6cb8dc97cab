import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Category, Tariff } from '@contract/api/hotel';
import type { Offer } from '@contract/api/search';
import { Converted } from '@/entities/prices/currency';
import { useTermsWords } from '@/entities/prices/terms-note';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { CategoryCard } from './category-card';
import styles from './room-card.module.css';

const TEXTS = {
  extraBeds: {
    ru: 'В цену входят дополнительные кровати: {n}',
    en: 'The price includes {n, plural, one {an extra bed} other {# extra beds}}',
  },
} satisfies Texts;

interface RoomCardProps {
  category: Category;
  offers: Offer[];
  /** The tariffs that the guest's code has opened. */
  opened: Tariff[];
  nights: number;
  /** Rooms of this category that the same booking has already chosen. */
  takenByOthers: number;
  isChosen: (offer: Offer) => boolean;
  onChoose: (offer: Offer) => void;
}

/** A category with its tariffs. One tap on a tariff chooses the room. */
export function RoomCard({
  category,
  offers,
  opened,
  nights,
  takenByOthers,
  isChosen,
  onChoose,
}: RoomCardProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const termsWords = useTermsWords();
  const { tariffs } = useHotel();

  const [cheapest] = offers;
  if (!cheapest) return null;
  const left = cheapest.free - takenByOthers;
  const note = cheapest.extra_beds > 0 && t(TEXTS.extraBeds, { n: cheapest.extra_beds });
  return (
    <CategoryCard category={category} left={left} note={note}>
      {offers.map((offer) => {
        const tariff = [...tariffs, ...opened].find(({ id }) => id === offer.tariff);
        return (
          <button
            key={offer.tariff}
            type="button"
            data-chosen={isChosen(offer) || undefined}
            disabled={left <= 0}
            onClick={() => onChoose(offer)}
          >
            <span className={styles.tariff}>
              {tariff?.name} <small>{tariff?.description}</small>{' '}
              <small data-free={offer.terms.free_until !== null || undefined}>{termsWords.brief(offer.terms)}</small>
              {offer.terms.prepayment && <small> {termsWords.prepayment(offer.terms)}</small>}
            </span>{' '}
            <span className={styles.price}>
              {offer.before_discount > offer.total && <s>{format.money(offer.before_discount)}</s>}{' '}
              {format.money(offer.total)}{' '}
              <small>
                <Converted amount={offer.total} />
              </small>
              <small>{format.count('nights', nights)}</small>
            </span>
            <ChevronRight />
          </button>
        );
      })}
    </CategoryCard>
  );
}
