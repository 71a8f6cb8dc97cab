import { Button, Group } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Panel } from '@/components/page';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { BillRows, DepositRows } from './bill-rows';
import { depositHeld } from './deposit-dialogs';
import { DocumentsButton } from './documents';
import { MoreMenu } from './more-menu';
import type { PanelProps } from './use-command';
import { type Voidable, VoidDialog } from './void-dialog';

const TEXTS = {
  title: { ru: 'Счёт', en: 'Bill' },
  payment: { ru: 'Принять оплату', en: 'Take a payment' },
  refund: { ru: 'Вернуть деньги', en: 'Give a refund' },
  items: { ru: 'Прейскурант', en: 'Price list' },
  charge: { ru: 'Добавить в счёт', en: 'Add a charge' },
  waive: { ru: 'Снять штраф', en: 'Waive the penalty' },
  more: { ru: 'Ещё по счёту', en: 'More bill actions' },
  deposit: { ru: 'Принять залог', en: 'Take a deposit' },
  deal: { ru: 'Цена или скидка', en: 'Price or discount' },
  lines: { ru: 'Кто за что платит', en: 'Who pays for what' },
  depositTitle: { ru: 'Залог', en: 'Deposit' },
  settle: { ru: 'Вернуть или зачесть', en: 'Return or apply it' },
} satisfies Texts;

export function BillPanel({ page, onOpen }: PanelProps): ReactNode {
  const [t, hotel] = [useT(), useHotel()];
  const { bill, booking } = page;
  const [voiding, setVoiding] = useState<Voidable>();
  const hasPriceList = Boolean(useApi('GET /desk/bill/price-list').data?.length);
  const isAhead = booking.status === 'confirmed' || booking.status === 'checked_in';
  const isOpen = isAhead || booking.status === 'checked_out';
  const allowed = {
    deposit: isAhead,
    deal: isAhead && !booking.managed_elsewhere,
    lines: isOpen && (bill.folios.length > 1 || hotel.features.includes('invoice')),
  };
  const more = (['deposit', 'deal', 'lines'] as const).filter((name) => allowed[name]);
  return (
    <>
      <Panel title={t(TEXTS.title)} actions={<DocumentsButton page={page} />}>
        <BillRows page={page} onVoid={setVoiding} />
        <Group gap="xs">
          {bill.due > 0 && <Button onClick={() => onOpen('payment')}>{t(TEXTS.payment)}</Button>}
          {bill.refund_due > 0 && <Button onClick={() => onOpen('refund')}>{t(TEXTS.refund)}</Button>}
          {isOpen && hasPriceList && (
            <Button variant="default" onClick={() => onOpen('items')}>
              {t(TEXTS.items)}
            </Button>
          )}
          {isOpen && (
            <Button variant="default" leftSection={<Plus />} onClick={() => onOpen('charge')}>
              {t(TEXTS.charge)}
            </Button>
          )}
          {bill.penalty > 0 && (
            <Button variant="default" onClick={() => onOpen('waive')}>
              {t(TEXTS.waive)}
            </Button>
          )}
          <MoreMenu
            label={t(TEXTS.more)}
            items={more.map((name) => ({ label: t(TEXTS[name]), run: () => onOpen(name) }))}
          />
        </Group>
      </Panel>
      {bill.deposits.length > 0 && (
        <Panel title={t(TEXTS.depositTitle)}>
          <DepositRows page={page} onVoid={setVoiding} />
          {depositHeld(page) > 0 && (
            <Button variant="default" mr="auto" onClick={() => onOpen('settle')}>
              {t(TEXTS.settle)}
            </Button>
          )}
        </Panel>
      )}
      {voiding && <VoidDialog page={page} line={voiding} onClose={() => setVoiding(undefined)} />}
    </>
  );
}
