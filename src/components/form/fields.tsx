import { Checkbox, Input, NativeSelect, Textarea, type TextareaProps } from '@mantine/core';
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
      <Choices {...props} value={input.value} isInvalid={problem !== undefined} onChange={input.onChange} />
      {problem && <Input.Error mt={4}>{problem}</Input.Error>}
    </div>
  );
}

interface SelectFieldProps<Value> {
  name: string;
  label: string;
  /** An empty value leaves the field out. */
  options: readonly { value: Value | ''; label: string }[];
}

/** A drop-down list, for when there are too many options for `ChoiceField`. */
export function SelectField<Value extends string | number>({
  name,
  label,
  options,
}: SelectFieldProps<Value>): ReactNode {
  const { input, meta } = useField<Value>(name);
  return (
    <NativeSelect
      name={name}
      label={label}
      classNames={roomForError}
      data={options.map((option) => ({ ...option, value: String(option.value) }))}
      value={String(input.value)}
      error={useProblem(meta)}
      onChange={({ currentTarget }) => input.onChange(options[currentTarget.selectedIndex]?.value)}
    />
  );
}

/** Fields side by side, as many as fit. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
