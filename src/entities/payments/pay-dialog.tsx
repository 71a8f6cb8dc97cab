import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { PayPanel, type PayPanelProps } from './pay-panel';

interface PayDialogProps extends PayPanelProps {
  opened: boolean;
  title: string;
  onClose: () => void;
}

/** It hangs from the top of the screen: centred, it would move its buttons each time that its height changed. */
export function PayDialog({ opened, title, onClose, ...panel }: PayDialogProps): ReactNode {
  return (
    <Modal
      opened={opened}
      onClose={onClose}
      title={title}
      size="46rem"
      centered={false}
      yOffset="12dvh"
      closeOnClickOutside={false}
    >
      <PayPanel {...panel} />
    </Modal>
  );
}
