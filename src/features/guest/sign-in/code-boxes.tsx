import type { ComponentProps, ReactNode } from 'react';
import { CODE_LENGTH } from '@contract/sign-in';
import { isKiosk } from '@/lib/platform';
import styles from './code-boxes.module.css';

interface CodeBoxesProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (code: string) => void;
}

/** Four boxes drawn under one unseen input, so that pasting, Backspace and screen readers all see a single field. */
export function CodeBoxes({ value, onChange, ...input }: CodeBoxesProps): ReactNode {
  return (
    <div className={styles.code}>
      <input
        {...input}
        type="text"
        inputMode={isKiosk ? 'none' : 'numeric'}
        autoComplete="off"
        data-keyboard="digits"
        value={value}
        // Of a whole number that is pasted, the last digits are the code.
        onChange={(event) => onChange(event.currentTarget.value.replace(/\D/g, '').slice(-CODE_LENGTH))}
        onClick={({ currentTarget: field }) =>
          field.setSelectionRange(value.length === CODE_LENGTH ? 0 : value.length, value.length)
        }
      />
      {Array.from({ length: CODE_LENGTH }, (_, index) => (
        <span key={index} aria-hidden data-next={index === value.length % CODE_LENGTH || undefined}>
          {value[index]}
        </span>
      ))}
    </div>
  );
}
