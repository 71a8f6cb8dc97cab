import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import type { DeskBill } from '@contract/api/desk-booking';
import type { Text } from '@contract/language';
import { type Payer, PAYER_NAMES } from '@contract/ledger';
import { type Kopecks, sum } from '@contract/money';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { useT } from '@/i18n/translate';

export const BILL_AS_IT_IS = { ru: 'Сейчас по счёту:', en: 'As the bill stands:' };

/** What is added to one payer's debt. */
export interface DebtChange {
  payer: Payer;
  amount: Kopecks;
}

interface BillOutcomeProps {
  bill: DeskBill;
  changes: readonly DebtChange[];
  /** What is being done, in words. */
  deed?: string;
}

/** How the bill will stand. The command carries the version of `bill`, so it is refused if that has changed. */
export function BillOutcome({ bill: { folios }, changes, deed }: BillOutcomeProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const debts = new Map(folios.map(({ payer, balance }) => [payer, balance]));
  for (const { payer, amount } of changes) debts.set(payer, (debts.get(payer) ?? 0) + amount);
  const balances = [...debts.values()];
  const to_pay = sum(balances.map((balance) => Math.max(0, balance)));
  const shares = [...debts].map(
    ([payer, debt]) => debts.size > 1 && debt > 0 && `${t(PAYER_NAMES[payer])}: ${format.money(debt)}`,
  );
  return <OutcomeSummary outcome={{ to_pay, refund: to_pay - sum(balances) }} lead={deed} notes={shares} />;
}

interface TypedOutcomeProps {
  bill: DeskBill;
  changesOf: (amount: Kopecks) => DebtChange[];
  /** Takes `sum`. */
  deed: Text;
  /** The largest amount that the server accepts. No outcome is shown for more. */
  most?: Kopecks;
}

/** The same, for the sum in a form's `amount`. */
export function TypedOutcome({ bill, changesOf, deed, most = Infinity }: TypedOutcomeProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { value } = useField<Kopecks | string>('amount', { subscription: { value: true } }).input;
  const amount = typeof value === 'number' && value <= most ? value : 0;
  return (
    <BillOutcome
      bill={bill}
      changes={changesOf(amount)}
      deed={amount > 0 ? t(deed, { sum: format.money(amount) }) : t(BILL_AS_IT_IS)}
    />
  );
}
