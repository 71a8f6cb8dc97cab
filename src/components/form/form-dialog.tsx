import { Button, Modal, Stack } from '@mantine/core';
import type { ValidateFunction } from 'ajv';
import type { ReactNode } from 'react';
import type { Text } from '@contract/language';
import { COMMON } from '@/i18n/common';
import { useT } from '@/i18n/translate';
import { useReturnFocus } from '@/lib/use-return-focus';
import { DialogActions } from '../dialog-actions';
import { SchemaForm, SubmitButton } from './schema-form';

interface FormDialogProps<Values> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** Holds the button back. */
  disabled?: boolean;
  /** An `OutcomeSummary`, if sending moves money. It stands inside the form. */
  summary?: ReactNode;
  size?: string;
  zIndex?: number;
  invalidMessage?: Text;
  check: ValidateFunction;
  initialValues?: Partial<Values>;
  /** The dialog closes when this succeeds, and keeps what was typed after a refusal. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  /** For a form that leads on to something: whoever mounted it then decides what is shown. */
  staysOpen?: boolean;
  children: ReactNode;
}

/** Mount it to open it, so that each opening starts from the data of that moment. */
export function FormDialog<Values extends object>(props: FormDialogProps<Values>): ReactNode {
  const {
    title,
    submitLabel,
    danger,
    disabled,
    summary,
    size,
    zIndex,
    onSubmit,
    onClose,
    staysOpen,
    children,
    ...form
  } = props;
  const t = useT();
  useReturnFocus(!staysOpen);
  return (
    <Modal opened onClose={onClose} title={title} size={size} zIndex={zIndex} closeOnClickOutside={false}>
      <SchemaForm<Values> {...form} onSubmit={(values) => onSubmit(values).then(staysOpen ? undefined : onClose)}>
        <Stack gap="sm">
          {children}
          <DialogActions summary={summary}>
            <Button variant="default" onClick={onClose}>
              {t(COMMON.back)}
            </Button>
            <SubmitButton size="md" color={danger ? 'red' : 'brand'} disabled={disabled}>
              {submitLabel}
            </SubmitButton>
          </DialogActions>
        </Stack>
      </SchemaForm>
    </Modal>
  );
}
