import { ActionIcon } from '@mantine/core';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import styles from './counter.module.css';

const TEXTS = {
  fewer: { ru: '{label}: меньше', en: '{label}: fewer' },
  more: { ru: '{label}: больше', en: '{label}: more' },
} satisfies Texts;

interface CounterProps {
  /** Names the buttons for a screen reader: "Adults: more". */
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
  /** Set when a tap opens a dialog, so that the second half of a double tap does not press anything in it. */
  opensDialog?: boolean;
}

export function Counter({ label, value, min = 0, max, onChange, opensDialog }: CounterProps): ReactNode {
  const t = useT();
  const button = { variant: 'default', radius: 'xl' } as const;
  return (
    <div className={styles.counter} data-repeatable={opensDialog ? undefined : ''}>
      <ActionIcon
        {...button}
        aria-label={t(TEXTS.fewer, { label })}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <Minus />
      </ActionIcon>
      <output aria-label={label}>{value}</output>
      <ActionIcon
        {...button}
        aria-label={t(TEXTS.more, { label })}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Plus />
      </ActionIcon>
    </div>
  );
}

/** A counter at the end of a line that says what is counted. */
export function CounterRow({ hint, ...counter }: CounterProps & { hint?: string }): ReactNode {
  return (
    <div className={styles.row}>
      <div>
        <p className={styles.label}>{counter.label}</p>
        {hint && <p className={styles.hint}>{hint}</p>}
      </div>
      <Counter {...counter} />
    </div>
  );
}
