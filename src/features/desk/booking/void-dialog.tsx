import type { ReactNode } from 'react';
import checkReason from 'virtual:form/deskReason';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { FormValues } from '@contract/api/index';
import type { Kopecks } from '@contract/money';
import { FormDialog } from '@/components/form/form-dialog';
import { ReasonField } from '@/entities/desk/fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { BillOutcome, type DebtChange } from './bill-outcome';
import { useCommand } from './use-command';

const TEXTS = {
  chargeTitle: { ru: 'Убрать из счёта', en: 'Void a charge' },
  paymentTitle: { ru: 'Отменить запись об оплате', en: 'Void a payment' },
  depositTitle: { ru: 'Отменить запись о залоге', en: 'Void a deposit entry' },
  chargeButton: { ru: 'Убрать', en: 'Void' },
  button: { ru: 'Отменить запись', en: 'Void' },
  deed: { ru: 'Без этих {sum}:', en: 'Once {sum} is taken off:' },
  moneyDeed: { ru: 'Без этой записи:', en: 'Without this entry:' },
  goesBack: {
    ru: 'Если гость заплатил это онлайн, деньги вернутся ему автоматически.',
    en: 'If the guest paid this online, it is refunded automatically.',
  },
  slip: {
    ru: 'Это исправление ошибки, а не возврат: запись не попадёт в выручку. Затем внесите её заново, как нужно.',
    en: 'This corrects a mistake and is not a refund: the entry is removed from the takings. You can then enter it again correctly.',
  },
} satisfies Texts;

/** A line of the bill that can be taken back. */
export interface Voidable {
  kind: 'charge' | 'payment' | 'deposit';
  id: number;
  title: string;
  amount: Kopecks;
  /** What voiding it adds to each payer's debt. */
  changes: DebtChange[];
}

export function VoidDialog({
  page,
  line,
  onClose,
}: {
  page: DeskBooking;
  line: Voidable;
  onClose: () => void;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { send, news } = useCommand(page);
  const { kind, id, title, changes } = line;
  const amount = format.money(Math.abs(line.amount));
  const isCharge = kind === 'charge';
  return (
    <FormDialog<FormValues<'deskReason'>>
      danger
      title={t(TEXTS[`${kind}Title`])}
      submitLabel={t(isCharge ? TEXTS.chargeButton : TEXTS.button)}
      check={checkReason}
      summary={
        <BillOutcome
          bill={page.bill}
          changes={changes}
          deed={t(isCharge ? TEXTS.deed : TEXTS.moneyDeed, { sum: amount })}
        />
      }
      onSubmit={({ reason }) =>
        isCharge
          ? send('POST /desk/bill/void', { reason, charge_id: id })
          : send('POST /desk/bill/void-payment', { reason, payment_id: id })
      }
      onClose={onClose}
    >
      {news}
      <p>
        <b>
          {title}, {amount}.
        </b>{' '}
        {t(isCharge ? TEXTS.goesBack : TEXTS.slip)}
      </p>
      <ReasonField />
    </FormDialog>
  );
}
