import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { readPoints } from '@contract/read-points';
import { TextBox } from '@/components/form/text-box';
import { useT, type Texts } from '@/i18n/translate';
import styles from './promos.module.css';

const TEXTS = {
  label: { ru: 'Оплатить баллами', en: 'Pay with points' },
  all: { ru: 'Списать {max, number}', en: 'Use {max, number}' },
  none: { ru: 'Не списывать', en: 'Use none' },
  hint: {
    ru: 'На счёте {balance, number} GR, здесь можно списать до {max, number}. 1\u00a0GR\u00a0=\u00a01\u00a0₽',
    en: 'You have {balance, number} GR and can use up to {max, number} here. 1\u00a0GR\u00a0=\u00a0₽1',
  },
  tooMany: {
    ru: 'Столько списать нельзя, спишем {max, number} GR',
    en: 'That is more than can be used here, so we will use {max, number} GR',
  },
} satisfies Texts;

interface PointsFieldProps {
  value: number;
  onChange: (points: number) => void;
  /** The quote's `max_points` and `points_balance`. */
  max: number;
  balance: number;
}

/** Shows nothing when there are no points to spend. */
export function PointsField({ value, onChange, max, balance }: PointsFieldProps): ReactNode {
  const t = useT();
  // Every key stays in the box for as long as the guest is typing, and so does a text that cannot be read.
  const [typed, setTyped] = useState<string | null>(null);
  if (max === 0) return null;
  const points = Math.min(value, max);
  const reading = typed?.trim() ? readPoints(typed) : undefined;
  const problem = reading?.problem ?? ((reading?.value ?? 0) > max ? TEXTS.tooMany : undefined);

  function choose(wanted: number, text: string | null = null): void {
    setTyped(text);
    onChange(Math.min(wanted, max));
  }

  return (
    <div>
      <div className={styles.entry}>
        <TextBox
          kind="points"
          label={t(TEXTS.label)}
          placeholder="0"
          value={typed ?? (points === 0 ? '' : String(points))}
          onChange={(text) => choose(readPoints(text).value ?? 0, text)}
          error={reading?.problem !== undefined}
          onBlur={() => !reading?.problem && setTyped(null)}
        />
        <Button variant="light" onClick={() => choose(points === max ? 0 : max)}>
          {points === max ? t(TEXTS.none) : t(TEXTS.all, { max })}
        </Button>
      </div>
      <p className={problem ? styles.problem : styles.hint} aria-live="polite">
        {t(problem ?? TEXTS.hint, { balance, max })}
      </p>
    </div>
  );
}
