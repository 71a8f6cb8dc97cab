import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import type { DeskBill } from '@contract/api/desk-booking';
import type { Text } from '@contract/language';
import type { Payer } from '@contract/ledger';
import { type Kopecks, sum } from '@contract/money';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  now: { ru: 'Сейчас по счёту:', en: 'As the bill stands:' },
} satisfies Texts;

interface BillOutcomeProps {
  bill: DeskBill;
  /** Whose folio changes. By default the one that carries the stay. */
  payer?: Payer;
  /** What is added to that payer's debt. */
  change: Kopecks;
  /** What is being done, in words. */
  deed?: string;
}

/** How the bill will stand. The command carries the version of `bill`, so it is refused if that has changed. */
export function BillOutcome({ bill: { folios }, payer, change, deed }: BillOutcomeProps): ReactNode {
  const changed = folios.find((folio) => (payer ? folio.payer === payer : folio.payer !== 'guest')) ?? folios[0];
  const balances = folios.map((folio) => folio.balance + (folio === changed ? change : 0));
  const to_pay = sum(balances.map((balance) => Math.max(0, balance)));
  return <OutcomeSummary outcome={{ to_pay, refund: to_pay - sum(balances) }} lead={deed} />;
}

interface TypedOutcomeProps extends Omit<BillOutcomeProps, 'change' | 'deed'> {
  sign: 1 | -1;
  /** Takes `sum`. */
  deed: Text;
  /** A larger sum is refused, so it has no outcome. */
  most?: Kopecks;
}

/** The same, for the sum in a form's `amount`. */
export function TypedOutcome({ sign, deed, most = Infinity, ...props }: TypedOutcomeProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { value } = useField<Kopecks | string>('amount', { subscription: { value: true } }).input;
  const amount = typeof value === 'number' && value <= most ? value : 0;
  return (
    <BillOutcome
      {...props}
      change={sign * amount}
      deed={amount > 0 ? t(deed, { sum: format.money(amount) }) : t(TEXTS.now)}
    />
  );
}
