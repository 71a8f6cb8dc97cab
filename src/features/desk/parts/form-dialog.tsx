import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ValidateFunction } from 'ajv';
import type { ReactNode } from 'react';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { COMMON } from '@/i18n/common';
import { useT } from '@/i18n/translate';

interface FormDialogProps<Values> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  check: ValidateFunction;
  initialValues?: Partial<Values>;
  /** The dialog closes when this succeeds, and keeps what was typed after a refusal. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Mount it to open it, so that each opening starts from the data of that moment. */
export function FormDialog<Values extends object>(props: FormDialogProps<Values>): ReactNode {
  const { title, submitLabel, danger, check, initialValues, onSubmit, onClose, children } = props;
  const t = useT();
  return (
    <Modal opened onClose={onClose} title={title} closeOnClickOutside={false}>
      <SchemaForm<Values>
        check={check}
        initialValues={initialValues}
        onSubmit={(values) => onSubmit(values).then(onClose)}
      >
        <Stack gap="sm">
          {children}
          <Group justify="flex-end" mt="xs">
            <Button variant="default" onClick={onClose}>
              {t(COMMON.back)}
            </Button>
            <SubmitButton size="md" color={danger ? 'red' : 'brand'}>
              {submitLabel}
            </SubmitButton>
          </Group>
        </Stack>
      </SchemaForm>
    </Modal>
  );
}
