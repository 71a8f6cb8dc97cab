import { ActionIcon, Button, Group } from '@mantine/core';
import { Plus, Printer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DeskBill } from '@contract/api/desk-booking';
import { Panel } from '@/components/page';
import { useT, type Texts } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import { VoidDialog } from './bill-dialogs';
import { BillRows } from './bill-rows';
import type { PanelProps } from './use-command';

const TEXTS = {
  title: { ru: 'Счёт', en: 'Bill' },
  print: { ru: 'Печать', en: 'Print' },
  void: { ru: 'Убрать из счёта: {title}', en: 'Void: {title}' },
  payment: { ru: 'Принять оплату', en: 'Take a payment' },
  refund: { ru: 'Вернуть деньги', en: 'Give a refund' },
  charge: { ru: 'Добавить в счёт', en: 'Add a charge' },
  waive: { ru: 'Снять штраф', en: 'Waive the penalty' },
} satisfies Texts;

export function BillPanel({ page, onOpen }: PanelProps): ReactNode {
  const t = useT();
  const { bill, booking } = page;
  const [voiding, setVoiding] = useState<DeskBill['charges'][number]>();
  const printLink = (
    <Button
      variant="subtle"
      component={Link}
      to={`${bookingPath(booking.number_booking)}/bill`}
      leftSection={<Printer />}
    >
      {t(TEXTS.print)}
    </Button>
  );
  return (
    <Panel title={t(TEXTS.title)} actions={printLink}>
      <BillRows
        page={page}
        chargeAction={(charge) =>
          charge.can_void && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t(TEXTS.void, { title: charge.title })}
              onClick={() => setVoiding(charge)}
            >
              <Trash2 />
            </ActionIcon>
          )
        }
      />
      <Group gap="xs">
        {bill.due > 0 && <Button onClick={() => onOpen('payment')}>{t(TEXTS.payment)}</Button>}
        {bill.refund_due > 0 && <Button onClick={() => onOpen('refund')}>{t(TEXTS.refund)}</Button>}
        {['confirmed', 'checked_in', 'checked_out'].includes(booking.status) && (
          <Button variant="default" leftSection={<Plus />} onClick={() => onOpen('charge')}>
            {t(TEXTS.charge)}
          </Button>
        )}
        {bill.penalty > 0 && (
          <Button variant="default" onClick={() => onOpen('waive')}>
            {t(TEXTS.waive)}
          </Button>
        )}
      </Group>
      {voiding && <VoidDialog page={page} charge={voiding} onClose={() => setVoiding(undefined)} />}
    </Panel>
  );
}
