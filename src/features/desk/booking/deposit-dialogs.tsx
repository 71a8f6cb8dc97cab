import { Alert, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useField } from 'react-final-form';
import checkDeposit from 'virtual:form/deskDeposit';
import checkSettlement from 'virtual:form/deskSettlement';
import type { DeskBooking, DeskStay } from '@contract/api/desk-booking';
import type { FormValues } from '@contract/api/index';
import { DESK_METHODS, METHOD_NAMES } from '@contract/ledger';
import { amountOf, type Kopecks } from '@contract/money';
import { ChoiceField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { MoneyField } from '@/components/form/read-fields';
import { ValuesWatch } from '@/components/form/values-watch';
import { Row, Rows } from '@/components/rows';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { RoomField } from './room-field';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Залог', en: 'Deposit' },
  take: { ru: 'Принять залог', en: 'Take the deposit' },
  amount: { ru: 'Сумма', en: 'Amount' },
  method: { ru: 'Способ', en: 'Method' },
  note: { ru: 'Комментарий', en: 'Comment' },
  apart: {
    ru: 'Залог — не выручка и не оплата счёта. При выезде его вернут или зачтут.',
    en: 'A deposit is not revenue, and does not pay the bill. It is returned or applied at check-out.',
  },
  taking: { ru: 'Гость вносит залог:', en: 'The guest leaves a deposit:' },
  settleTitle: { ru: 'Вернуть или зачесть залог', en: 'Return or apply the deposit' },
  settle: { ru: 'Закрыть залог', en: 'Settle the deposit' },
  held: { ru: 'Залог', en: 'Deposit held' },
  debt: { ru: 'Долг гостя', en: 'The guest owes' },
  ofRooms: { ru: 'Из него по этому номеру', en: 'Of that, for this room' },
  apply: { ru: 'Зачесть в оплату', en: 'Apply to the bill' },
  atMost: { ru: 'Зачесть можно не больше {sum}.', en: 'At most {sum} can be applied.' },
  backAs: { ru: 'Вернуть тем же способом: {methods}', en: 'Returned the same way: {methods}' },
} satisfies Texts;

/** Returns `positions` while another room stays on. Otherwise undefined, which means the whole booking's deposit. */
function someRooms(page: DeskBooking, positions: number[] | undefined): number[] | undefined {
  const staysOn = ({ status, position }: DeskStay): boolean =>
    (status === 'checked_in' || status === 'confirmed') && !positions?.includes(position);
  return page.stays.some(staysOn) ? positions : undefined;
}

function within<Line extends { position: number | null }>(lines: readonly Line[], positions?: number[]): Line[] {
  return lines.filter(({ position }) => !positions || (position !== null && positions.includes(position)));
}

/** What is held for rooms that are leaving, or else for the whole booking. */
export function depositHeld(page: DeskBooking, leaving?: number[]): Kopecks {
  return amountOf(within(page.bill.deposits, someRooms(page, leaving)));
}

function TakingOutcome(): ReactNode {
  const t = useT();
  const { value } = useField<Kopecks | string>('amount').input;
  return typeof value === 'number' && <OutcomeSummary lead={t(TEXTS.taking)} when="now" outcome={{ to_pay: value }} />;
}

export function DepositDialog({ page, positions, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  return (
    <FormDialog<FormValues<'deskDeposit'>>
      title={t(TEXTS.title)}
      submitLabel={t(TEXTS.take)}
      check={checkDeposit}
      initialValues={{ position: positions?.[0] }}
      summary={<TakingOutcome />}
      onSubmit={(values) => send('POST /desk/bill/deposit', values)}
      onClose={onClose}
    >
      {news}
      <ChoiceField
        name="method"
        look="pills"
        label={t(TEXTS.method)}
        options={DESK_METHODS.map((value) => ({ value, label: t(METHOD_NAMES[value]) }))}
      />
      <div>
        <MoneyField name="amount" label={t(TEXTS.amount)} />
        <RoomField page={page} />
        <TextField name="note" label={t(TEXTS.note)} autoComplete="off" />
        <Text c="dimmed" size="sm">
          {t(TEXTS.apart)}
        </Text>
      </div>
    </FormDialog>
  );
}

export function SettleDialog({ page, positions: leaving, onClose }: DialogProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { send, news } = useCommand(page);
  const { folios, deposits, lines } = page.bill;
  const positions = someRooms(page, leaving);
  const held = depositHeld(page, leaving);
  const debt = Math.max(0, folios.find(({ payer }) => payer === 'guest')?.balance ?? 0);
  const most = Math.min(held, debt);
  // One room's deposit is suggested only for that room's own charges.
  const ownLines = within(lines, positions).filter(({ payer }) => payer === 'guest');
  const ownDebt = positions ? Math.min(debt, amountOf(ownLines.flatMap(({ entries }) => entries))) : debt;
  const [initial] = useState({ apply: Math.min(most, ownDebt) });
  const [{ apply = 0 }, setValues] = useState<FormValues<'deskSettlement'>>(initial);
  const isRead = typeof apply === 'number';
  const methods = new Set(within(deposits, positions).map(({ method }) => t(METHOD_NAMES[method])));

  return (
    <FormDialog<FormValues<'deskSettlement'>>
      title={t(TEXTS.settleTitle)}
      submitLabel={t(TEXTS.settle)}
      check={checkSettlement}
      initialValues={initial}
      disabled={isRead && apply > most}
      summary={
        isRead &&
        apply <= most && (
          <OutcomeSummary
            outcome={{ to_pay: debt - apply, refund: held - apply }}
            notes={[held > apply && t(TEXTS.backAs, { methods: [...methods].join(', ') })]}
          />
        )
      }
      onSubmit={(values) => send('POST /desk/bill/settle-deposit', { apply: values.apply ?? 0, positions })}
      onClose={onClose}
    >
      <ValuesWatch onChange={setValues} />
      {news}
      <Rows>
        <Row label={t(TEXTS.held)}>{format.money(held)}</Row>
        <Row label={t(TEXTS.debt)}>{format.money(debt)}</Row>
        {ownDebt !== debt && <Row label={t(TEXTS.ofRooms)}>{format.money(ownDebt)}</Row>}
      </Rows>
      {(most > 0 || apply !== 0) && <MoneyField name="apply" label={t(TEXTS.apply)} />}
      {isRead && apply > most && <Alert color="red">{t(TEXTS.atMost, { sum: format.money(most) })}</Alert>}
    </FormDialog>
  );
}
