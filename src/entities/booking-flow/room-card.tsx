import { ChevronRight, Images, Ruler, Users } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { Category } from '@contract/api/hotel';
import type { Offer } from '@contract/api/search';
import { Picture } from '@/components/picture';
import { Converted } from '@/entities/prices/currency';
import { useTermsWords } from '@/entities/prices/terms-note';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './room-card.module.css';

const TEXTS = {
  area: { ru: '{area, number} м²', en: '{area, number} m²' },
  sleeps: { ru: 'до {n, plural, one {# гостя} other {# гостей}}', en: 'sleeps {n}' },
  left: { ru: '{n, plural, one {Остался # номер} other {Осталось # номера}}', en: 'Only {n} left' },
  noMore: { ru: 'Больше свободных номеров нет', en: 'No more available rooms' },
  nextPhoto: { ru: '{room}: следующее фото, {count}', en: '{room}: next photo, {count}' },
  extraBeds: { ru: 'В цену входят дополнительные кровати: {n}', en: 'The price includes extra beds: {n}' },
} satisfies Texts;

const FEW_ROOMS = 2;

interface RoomCardProps {
  category: Category;
  offers: Offer[];
  nights: number;
  /** Rooms of this category that the same booking has already chosen. */
  takenByOthers: number;
  isChosen: (offer: Offer) => boolean;
  onChoose: (offer: Offer) => void;
}

/** A category with its tariffs. One tap on a tariff chooses the room. */
export function RoomCard({ category, offers, nights, takenByOthers, isChosen, onChoose }: RoomCardProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const termsWords = useTermsWords();
  const { tariffs } = useHotel();
  const [photo, setPhoto] = useState(0);
  const headingId = useId();
  const [cheapest] = offers;
  if (!cheapest) return null;
  const left = cheapest.free - takenByOthers;
  const count = `${photo + 1}/${category.photos.length}`;
  return (
    <article className={styles.card} aria-labelledby={headingId}>
      <div className={styles.photo}>
        <Picture src={category.photos[photo]} ratio="16 / 9" />
        {left <= FEW_ROOMS && (
          <span className={styles.left}>{left > 0 ? t(TEXTS.left, { n: left }) : t(TEXTS.noMore)}</span>
        )}
        {category.photos.length > 1 && (
          <button
            type="button"
            data-repeatable
            aria-label={t(TEXTS.nextPhoto, { room: category.name, count })}
            onClick={() => setPhoto((photo + 1) % category.photos.length)}
          >
            <span>
              <Images />
              {count}
            </span>
          </button>
        )}
      </div>
      <div className={styles.about}>
        <h2 id={headingId}>{category.name}</h2>
        <p className={styles.facts}>
          {category.area !== null && (
            <span>
              <Ruler />
              {t(TEXTS.area, { area: category.area })}
            </span>
          )}
          <span>
            <Users />
            {t(TEXTS.sleeps, { n: category.adults + category.extra_beds })}
          </span>
        </p>
        {category.description && <p>{category.description}</p>}
        {category.amenities.length > 0 && <p className={styles.amenities}>{category.amenities.join(' · ')}</p>}
        {cheapest.extra_beds > 0 && (
          <p className={styles.amenities}>{t(TEXTS.extraBeds, { n: cheapest.extra_beds })}</p>
        )}
      </div>
      <div className={styles.tariffs}>
        {offers.map((offer) => {
          const tariff = tariffs.find(({ id }) => id === offer.tariff);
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
      </div>
    </article>
  );
}
