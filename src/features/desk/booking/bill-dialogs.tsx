import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useField, useForm } from 'react-final-form';
import checkMoney from 'virtual:form/deskMoney';
import checkWaiver from 'virtual:form/deskWaiver';
import type { DeskBill } from '@contract/api/desk-booking';
import type { FormValues } from '@contract/api/index';
import { DESK_METHODS, METHOD_NAMES, PAYER_NAMES } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import { Choices } from '@/components/choices';
import { ChoiceField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { MoneyField } from '@/components/form/read-fields';
import { ReasonField } from '@/entities/desk/fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { type DebtChange, TypedOutcome } from './bill-outcome';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  payment: { ru: 'Оплата на стойке', en: 'Payment at the desk' },
  recordPayment: { ru: 'Записать оплату', en: 'Record the payment' },
  refund: { ru: 'Возврат на стойке', en: 'Refund at the desk' },
  recordRefund: { ru: 'Записать возврат', en: 'Record the refund' },
  amount: { ru: 'Сумма', en: 'Amount' },
  payer: { ru: 'Плательщик', en: 'Payer' },
  method: { ru: 'Способ', en: 'Method' },
  note: { ru: 'Комментарий', en: 'Comment' },
  register: {
    ru: 'Не забудьте пробить чек на кассе отеля: здесь сумма только записывается в счёт.',
    en: 'Ring it up on the hotel’s own cash register too: this only records it on the bill.',
  },
  pastTill: { ru: 'Эти деньги не проходят через кассу отеля.', en: 'This money does not go through the hotel’s till.' },
  bySite: { ru: '{sum} гостю вернёт площадка.', en: '{sum} goes back through the travel site.' },

  waiveTitle: { ru: 'Снять штраф', en: 'Waive the penalty' },
  waive: { ru: 'Снять', en: 'Waive' },
  paymentDeed: { ru: 'После оплаты {sum}:', en: 'Once {sum} is taken:' },
  refundDeed: { ru: 'После возврата {sum}:', en: 'Once {sum} is handed back:' },

  reliefDeed: { ru: 'Без этих {sum}:', en: 'Once {sum} is taken off:' },
  goesBack: {
    ru: 'Если гость заплатил это онлайн, деньги вернутся ему автоматически.',
    en: 'If the guest paid this online, it is refunded automatically.',
  },
} satisfies Texts;

type Folio = DeskBill['folios'][number];

interface PayerChoiceProps {
  folios: Folio[];
  chosen: Folio | undefined;
  onChoose: (folio: Folio) => void;
}

/** Choosing another payer fills in that payer's amount, unless staff have typed one. */
function PayerChoice({ folios, chosen, onChoose }: PayerChoiceProps): ReactNode {
  const t = useT();
  const form = useForm<FormValues<'deskMoney'>>();

  function choose(folio: Folio | undefined): void {
    if (!folio) return;
    if (form.getState().values.amount === Math.abs(chosen?.balance ?? 0))
      form.change('amount', Math.abs(folio.balance));
    onChoose(folio);
  }

  return (
    <Choices
      look="pills"
      label={t(TEXTS.payer)}
      value={chosen?.payer}
      options={folios.map(({ payer, name }) => ({ value: payer, label: name ?? t(PAYER_NAMES[payer]) }))}
      onChange={(payer) => choose(folios.find((folio) => folio.payer === payer))}
    />
  );
}

function MethodNote({ bySite }: { bySite: Kopecks }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const isSite = useField<string>('method', { subscription: { value: true } }).input.value === 'site';
  return (
    <Text c="dimmed" size="sm">
      {t(isSite ? TEXTS.pastTill : TEXTS.register)}{' '}
      {!isSite && bySite > 0 && t(TEXTS.bySite, { sum: format.money(bySite) })}
    </Text>
  );
}

/** What the hotel took goes back first, and then what a travel site did. */
function proposalFor({ payer, balance }: Folio, bySite: Kopecks): Partial<FormValues<'deskMoney'>> {
  const amount = Math.abs(balance);
  if (bySite >= amount) return { amount, method: 'site' };
  return { amount: amount - bySite, ...(payer === 'company' && { method: 'transfer' }) };
}

function MoneyDialog({ page, onClose, kind }: DialogProps & { kind: 'payment' | 'refund' }): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const open = page.bill.folios.filter(({ balance }) => (kind === 'payment' ? balance > 0 : balance < 0));
  // Chosen once: money must not land on another payer's folio because the bill changed behind the dialog.
  const [folio, setFolio] = useState(open[0]);
  const payer = folio?.payer;
  return (
    <FormDialog<FormValues<'deskMoney'>>
      title={t(TEXTS[kind])}
      submitLabel={t(kind === 'payment' ? TEXTS.recordPayment : TEXTS.recordRefund)}
      check={checkMoney}
      initialValues={folio && proposalFor(folio, kind === 'refund' ? page.booking.site_refund_due : 0)}
      summary={
        <TypedOutcome
          bill={page.bill}
          changesOf={(amount) => (payer ? [{ payer, amount: kind === 'payment' ? -amount : amount }] : [])}
          most={Math.abs(page.bill.folios.find((each) => each.payer === payer)?.balance ?? 0)}
          deed={TEXTS[`${kind}Deed`]}
        />
      }
      onSubmit={(values) => send(`POST /desk/bill/${kind}`, { ...values, payer })}
      onClose={onClose}
    >
      {news}
      {page.bill.folios.length > 1 && <PayerChoice folios={open} chosen={folio} onChoose={setFolio} />}
      <ChoiceField
        name="method"
        look="pills"
        label={t(TEXTS.method)}
        options={[...DESK_METHODS, ...(page.via === 'site' ? (['site'] as const) : [])].map((value) => ({
          value,
          label: t(METHOD_NAMES[value]),
        }))}
      />
      <div>
        <MoneyField name="amount" label={t(TEXTS.amount)} />
        <TextField name="note" label={t(TEXTS.note)} autoComplete="off" />
        <MethodNote bySite={kind === 'refund' ? page.booking.site_refund_due : 0} />
      </div>
    </FormDialog>
  );
}

export const PaymentDialog = (props: DialogProps): ReactNode => <MoneyDialog {...props} kind="payment" />;
export const RefundDialog = (props: DialogProps): ReactNode => <MoneyDialog {...props} kind="refund" />;

function reliefOf({ penalties }: DeskBill, waived: Kopecks): DebtChange[] {
  let left = waived;
  return penalties.toReversed().map(({ payer, amount }) => {
    const share = Math.min(left, amount);
    left -= share;
    return { payer, amount: -share };
  });
}

export function WaiveDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  return (
    <FormDialog<FormValues<'deskWaiver'>>
      title={t(TEXTS.waiveTitle)}
      submitLabel={t(TEXTS.waive)}
      check={checkWaiver}
      initialValues={{ amount: page.bill.penalty }}
      summary={
        <TypedOutcome
          bill={page.bill}
          changesOf={(amount) => reliefOf(page.bill, amount)}
          most={page.bill.penalty}
          deed={TEXTS.reliefDeed}
        />
      }
      onSubmit={(values) => send('POST /desk/bill/waive', values)}
      onClose={onClose}
    >
      {news}
      <p>{t(TEXTS.goesBack)}</p>
      <div>
        <MoneyField name="amount" label={t(TEXTS.amount)} />
        <ReasonField />
      </div>
    </FormDialog>
  );
}
