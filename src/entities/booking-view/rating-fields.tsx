import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import type { FeedbackArea, Rating } from '@contract/api/content';
import { TextAreaField } from '@/components/form/fields';
import { type Texts, useT } from '@/i18n/translate';
import { AREAS, RATINGS, WORST_TO_BEST } from '@/entities/feedback/labels';
import styles from './rating-fields.module.css';

const TEXTS = {
  comment: { ru: 'Комментарий', en: 'Comment' },
  commentHint: { ru: 'Что понравилось и что нам исправить?', en: 'What did you like, and what should we fix?' },
} satisfies Texts;

/** Toggle buttons rather than radio buttons, so that a rating tapped by mistake can be taken back. */
function RatingField({ area }: { area: FeedbackArea }): ReactNode {
  const t = useT();
  const { input } = useField<Rating | undefined>(area);
  const { name, icon: AreaIcon } = AREAS[area];
  return (
    <div role="group" aria-label={t(name)} className={styles.area}>
      <p>
        <AreaIcon />
        {t(name)}
      </p>
      <div className={styles.ratings}>
        {WORST_TO_BEST.map((rating) => {
          const { name: label, icon: Icon } = RATINGS[rating];
          const isChosen = input.value === rating;
          return (
            <button
              key={rating}
              type="button"
              aria-pressed={isChosen}
              onClick={() => input.onChange(isChosen ? undefined : rating)}
            >
              <Icon />
              {t(label)}
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** The questionnaire, inside a `SchemaForm`. */
export function RatingFields({ areas }: { areas: readonly FeedbackArea[] }): ReactNode {
  const t = useT();
  return (
    <>
      {areas.map((area) => (
        <RatingField key={area} area={area} />
      ))}
      <TextAreaField name="comment" label={t(TEXTS.comment)} placeholder={t(TEXTS.commentHint)} />
    </>
  );
}
