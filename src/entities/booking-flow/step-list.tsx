import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_OWN_SALES } from '@contract/linked-sales';
import styles from '@/components/steps.module.css';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const STEPS = ['dates', 'rooms', 'details'] as const;
export type Step = (typeof STEPS)[number];

const TEXTS = {
  steps: { ru: 'Шаги бронирования', en: 'Booking steps' },
  dates: { ru: 'Даты', en: 'Dates' },
  rooms: { ru: 'Номер', en: 'Room' },
  details: { ru: 'Данные', en: 'Details' },
} satisfies Texts;

export function StepList({
  step,
  canFinish,
  onGo,
}: {
  step: Step;
  canFinish: boolean;
  onGo: (step: Step) => void;
}): ReactNode {
  const t = useT();
  // A linked system takes the guest's details itself.
  const steps = useHotel().features.includes(NO_OWN_SALES) ? STEPS.slice(0, 2) : STEPS;
  return (
    <nav className={styles.steps} aria-label={t(TEXTS.steps)}>
      {steps.map((name, index) => (
        <button
          key={name}
          type="button"
          aria-current={name === step ? 'step' : undefined}
          disabled={name === 'details' && !canFinish}
          onClick={() => onGo(name)}
        >
          <span aria-hidden>{index < STEPS.indexOf(step) ? <Check /> : index + 1}</span>
          {t(TEXTS[name])}
        </button>
      ))}
    </nav>
  );
}
