import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './choices.module.css';

export interface Choice<Value> {
  value: Value;
  label: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  disabled?: boolean;
}

export interface ChoicesProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Choice<Value>[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  /** Cards share the width and have room for a hint; pills are as wide as their words. */
  look?: 'cards' | 'pills';
  isInvalid?: boolean;
}

/** One of a few options, as large radio buttons. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactNode {
  const { label, hideLabel, options, value, onChange, look = 'cards', isInvalid } = props;
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      aria-invalid={isInvalid || undefined}
      tabIndex={isInvalid ? -1 : undefined}
    >
      {!hideLabel && <p className={styles.legend}>{label}</p>}
      <div className={styles[look]}>
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.value} className={styles.option}>
            <input
              type="radio"
              className="covering-input"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {Icon && <Icon />}
            <span>
              {option.label}
              {option.hint && <small>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
