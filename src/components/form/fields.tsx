import { Checkbox, Input, Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import { isKiosk } from '@/lib/platform/index';
import { Choices, type ChoicesProps } from '../choices';
import styles from './fields.module.css';
import { useProblem } from './problems';
import { TextBox, type TextBoxProps } from './text-box';

type Named<Props> = Omit<Props, 'value' | 'onChange'> & { name: string };

const roomForError = { root: styles.field, error: styles.error };

export function TextField({ name, ...props }: Named<TextBoxProps>): ReactNode {
  const { input, meta } = useField<string>(name);
  return (
    <TextBox
      classNames={roomForError}
      {...props}
      name={name}
      value={input.value}
      error={useProblem(meta)}
      onChange={input.onChange}
      onBlur={() => input.onBlur()}
    />
  );
}

export function TextAreaField({ name, ...props }: Named<TextareaProps>): ReactNode {
  const { input, meta } = useField<string, HTMLTextAreaElement>(name);
  const onKiosk = isKiosk && ({ inputMode: 'none', autoComplete: 'off', spellCheck: false } as const);
  return <Textarea rows={3} classNames={roomForError} {...onKiosk} {...props} {...input} error={useProblem(meta)} />;
}

export function CheckboxField({ name, label }: { name: string; label: ReactNode }): ReactNode {
  const { input, meta } = useField<boolean>(name, { type: 'checkbox' });
  const problem = useProblem(meta);
  return (
    <Checkbox
      name={name}
      label={<span>{label}</span>}
      checked={input.checked}
      error={problem}
      aria-invalid={problem !== undefined}
      onChange={input.onChange}
    />
  );
}

export function ChoiceField<Value extends string | number>({ name, ...props }: Named<ChoicesProps<Value>>): ReactNode {
  const { input, meta } = useField<Value>(name);
  const problem = useProblem(meta);
  return (
    <div>
      <Choices {...props} value={input.value} onChange={input.onChange} />
      {problem && <Input.Error mt={4}>{problem}</Input.Error>}
    </div>
  );
}

/** Fields side by side, as many as fit. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
