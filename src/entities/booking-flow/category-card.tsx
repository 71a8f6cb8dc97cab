import { Images, Ruler, Users } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { Category } from '@contract/api/hotel';
import { Picture } from '@/components/picture';
import { type Texts, useT } from '@/i18n/translate';
import styles from './room-card.module.css';

const TEXTS = {
  area: { ru: '{area, number} м²', en: '{area, number} m²' },
  sleeps: { ru: 'до {n, plural, one {# гостя} other {# гостей}}', en: 'sleeps {n}' },
  left: { ru: '{n, plural, one {Остался # номер} other {Осталось # номера}}', en: 'Only {n} left' },
  noMore: { ru: 'Больше свободных номеров нет', en: 'No more available rooms' },
  nextPhoto: { ru: '{room}: следующее фото, {count}', en: '{room}: next photo, {count}' },
} satisfies Texts;

const FEW_ROOMS = 2;

interface CategoryCardProps {
  category: Category;
  /** How many rooms can still be had, if that is known. */
  left: number | null;
  note?: string | false;
  /** Its tariffs. */
  children?: ReactNode;
}

export function CategoryCard({ category, left, note, children }: CategoryCardProps): ReactNode {
  const t = useT();
  const [photo, setPhoto] = useState(0);
  const headingId = useId();
  const count = `${photo + 1}/${category.photos.length}`;

  return (
    <article className={styles.card} aria-labelledby={headingId}>
      <div className={styles.photo}>
        <Picture src={category.photos[photo]} ratio="16 / 9" />
        {left !== null && left <= FEW_ROOMS && (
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
              <Images /> {count}
            </span>
          </button>
        )}
      </div>

      <div className={styles.about}>
        <h2 id={headingId}>{category.name}</h2>
        <p className={styles.facts}>
          {category.area !== null && (
            <span>
              <Ruler /> {t(TEXTS.area, { area: category.area })}
            </span>
          )}
          <span>
            <Users /> {t(TEXTS.sleeps, { n: category.adults + category.extra_beds })}
          </span>
        </p>
        {category.description && <p>{category.description}</p>}
        {category.amenities.length > 0 && <p className={styles.amenities}>{category.amenities.join(' · ')}</p>}
        {note && <p className={styles.amenities}>{note}</p>}
      </div>

      <div className={styles.tariffs}>{children}</div>
    </article>
  );
}
