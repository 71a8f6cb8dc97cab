import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import styles from '@/components/steps.module.css';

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
  return (
    <nav className={styles.steps} aria-label={t(TEXTS.steps)}>
      {STEPS.map((name, index) => (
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
