import { Button, type ButtonProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ValidateFunction } from 'ajv';
import { createForm, FORM_ERROR, type FormApi, setIn, type ValidationErrors } from 'final-form';
import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { Form, useFormState } from 'react-final-form';
import type { Text } from '@contract/language';
import { describeProblem, fieldName, pathOf } from '@contract/validation';
import { COMMON } from '@/i18n/common';
import { ApiError } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { encodeProblem } from './problems';
import { isTextField, moveOn } from './text-fields';

/** Restores the groups that final-form drops when they are empty, so that each required field gets its own error. */
function withGroups(values: object, fields: readonly string[]): object {
  const groups = fields.flatMap((field) => /^(\w+)\./.exec(field)?.[1] ?? []);
  return { ...Object.fromEntries(groups.map((group) => [group, {}])), ...values };
}

function problemsOf(check: ValidateFunction, values: object): ValidationErrors {
  if (check(values)) return undefined;
  return (check.errors ?? []).reduce<object>((errors, error) => {
    const field = fieldName(pathOf(error));
    return error.keyword === 'if' || field === ''
      ? errors
      : (setIn(errors, field, encodeProblem(describeProblem(error))) ?? errors);
  }, {});
}

function keepEnterFromSending(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement) || target.form !== currentTarget) return;
  event.preventDefault();
  if (isTextField(target)) moveOn(target);
}

interface SchemaFormProps<Values> {
  /** `import check from 'virtual:form/<name>'`, where the name is a key of `forms` in contract/api. */
  check: ValidateFunction;
  /** Rules that a schema cannot hold. `check` and `onSubmit` get the values that it gives. */
  read?: (typed: Values) => { values: Values; problems: Record<string, Text> };
  /** Read once, when the form appears. */
  initialValues?: Partial<Values>;
  /** A refusal that names a field is shown at that field. */
  onSubmit: (values: Values, form: FormApi<Values>) => Promise<unknown> | void;
  /** Shown when an invalid form is submitted. */
  invalidMessage?: Text;
  /** Enter moves to the next field and never submits. For payments, where a phone's keyboard may hide the total. */
  onlyByButton?: boolean;
  className?: string;
  children: ReactNode;
}

export function SchemaForm<Values extends object>(props: SchemaFormProps<Values>): ReactNode {
  const { onSubmit, invalidMessage = COMMON.badForm, onlyByButton, className, children } = props;
  const [initialValues] = useState(props.initialValues as Values);
  const [ownForm] = useState(() => {
    let rules: Pick<typeof props, 'check' | 'read'> = props;
    const made = createForm<Values>({ onSubmit: () => {}, initialValues });
    function validate(typed: Values): ValidationErrors {
      const { values = typed, problems = {} } = rules.read?.(typed) ?? {};
      return Object.entries(problems).reduce(
        (errors, [field, problem]) => setIn(errors ?? {}, field, encodeProblem(problem)),
        problemsOf(rules.check, withGroups(values, made.getRegisteredFields())),
      );
    }
    made.setConfig('validate', validate);
    return { form: made, validate, follow: (latest: typeof rules) => void (rules = latest) };
  });

  async function submit(values: Values, form: FormApi<Values>): Promise<object | undefined> {
    try {
      await onSubmit(props.read?.(values).values ?? values, form);
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const problem = encodeProblem(
        (error.details.problem as Text | undefined) ?? { ru: error.message, en: error.message },
      );
      const isAtField = error.field !== undefined && form.getRegisteredFields().includes(error.field);
      return isAtField ? setIn({}, error.field, problem) : { [FORM_ERROR]: error.message };
    }
  }

  useEffect(() => {
    ownForm.follow(props);
    ownForm.form.setConfig('onSubmit', submit);
  });

  async function send(event: FormEvent<HTMLFormElement>, form: FormApi<Values>): Promise<void> {
    const element = event.currentTarget;
    event.preventDefault();
    // React carries the event out of a dialog's portal and into any form around it.
    event.stopPropagation();
    // final-form does not check again when fields go away, and their old errors would block the form unseen.
    form.setConfig('validate', ownForm.validate);
    const { submitting, hasValidationErrors } = form.getState();
    if (submitting) return;
    if (hasValidationErrors) notices.error(invalidMessage);
    else notices.withdraw(invalidMessage);
    await form.submit();
    requestAnimationFrame(() => element.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
  }

  return (
    <Form<Values>
      form={ownForm.form}
      validate={ownForm.validate}
      onSubmit={submit}
      initialValues={initialValues}
      subscription={{}}
    >
      {({ form }) => (
        <form
          noValidate
          className={className}
          onKeyDown={onlyByButton ? keepEnterFromSending : undefined}
          onSubmit={(event) => send(event, form)}
        >
          {children}
        </form>
      )}
    </Form>
  );
}

/** Animating a spinner would only hold up a quick answer. The form ignores a second press meanwhile. */
const SPINNER_AFTER_MS = 300;

export function SubmitButton(props: ButtonProps): ReactNode {
  const { submitting } = useFormState({ subscription: { submitting: true } });
  const [isSlow] = useDebouncedValue(submitting, SPINNER_AFTER_MS);
  return (
    <Button type="submit" size="lg" aria-disabled={submitting || undefined} loading={submitting && isSlow} {...props} />
  );
}
