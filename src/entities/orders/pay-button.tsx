import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Kopecks } from '@contract/money';
import { PayDialog } from '@/entities/payments/pay-dialog';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { refreshOrders } from './refresh-orders';
import { WORDS } from './texts';

const TEXTS = {
  order: { ru: 'Оплата заказа', en: 'Pay for the order' },
  booking: { ru: 'Оплата счёта', en: 'Pay the bill' },
} satisfies Texts;

interface PayButtonProps extends ButtonProps {
  kind: 'order' | 'booking';
  number: string;
  due: Kopecks;
  isOwnShare?: boolean;
}

export function PayButton({ kind, number, due, isOwnShare, ...button }: PayButtonProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [isOpen, setOpen] = useState(false);
  function finish(): void {
    setOpen(false);
    void refreshOrders();
  }
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {t(WORDS.pay, { sum: format.money(due) })}
      </Button>
      <PayDialog
        opened={isOpen}
        title={t(TEXTS[kind])}
        kind={kind}
        number={number}
        isOwnShare={isOwnShare}
        onPaid={finish}
        onClose={() => setOpen(false)}
      />
    </>
  );
}
