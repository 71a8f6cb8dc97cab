import { Button, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { COMMON } from '@/i18n/common';
import { useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import { DialogActions } from './dialog-actions';

interface ConfirmDialogProps {
  opened: boolean;
  title: string;
  confirmLabel: string;
  keepLabel?: string;
  danger?: boolean;
  disabled?: boolean;
  /** An `OutcomeSummary`, if confirming moves money. */
  summary?: ReactNode;
  /** The dialog closes when this succeeds, and stays open after a refusal. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { opened, title, confirmLabel, keepLabel, danger, disabled, summary, onConfirm, onClose, children } = props;
  const t = useT();
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Modal opened={opened} onClose={onClose} title={title}>
      <Stack gap="lg">
        {children}
        <DialogActions summary={summary}>
          <Button variant="default" onClick={onClose}>
            {keepLabel ?? t(COMMON.back)}
          </Button>
          <Button
            color={danger ? 'red' : 'brand'}
            disabled={disabled}
            loading={confirm.isBusy}
            onClick={() => confirm.run()}
          >
            {confirmLabel}
          </Button>
        </DialogActions>
      </Stack>
    </Modal>
  );
}
