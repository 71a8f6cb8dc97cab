import type { OnlineMethod } from '@contract/api/payments';
import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import type { Block } from '../../services/mailer/letter';
import { queueMail } from '../../services/mailer/queue';
import { statementRows } from '../../services/mailer/statement';
import { billOf } from '../folios/bill';
import type { Payable } from './payable';
import { RETURN_REASONS, type ReturnReason } from './reasons';
import { standingOfBill } from './standing';

const REFUND: Text = { ru: 'Возврат денег', en: 'Your refund' };
const REFUND_SUM: Text = { ru: 'Сумма возврата', en: 'Refund' };
const HOW_LONG: Text = {
  ru: 'Обычно деньги приходят за несколько дней: срок зависит от вашего банка.',
  en: 'The money usually arrives within a few days, depending on your bank.',
};
const SENT_BACK: Record<OnlineMethod, Text> = {
  card: { ru: 'Мы вернули деньги на карту, которой вы платили.', en: 'We have refunded the card that you paid with.' },
  sbp: {
    ru: 'Мы вернули деньги на счёт, с которого вы платили через СБП.',
    en: 'We have refunded the account from which you paid by SBP.',
  },
};

const RECEIVED = {
  subject: { ru: 'Оплата получена', en: 'Payment received' },
  text: (sum: string): Text => ({ ru: `Спасибо, мы получили ${sum}.`, en: `Thank you, we have received ${sum}.` }),
};

function mailPayer(tx: Tx, { customer, title, subject }: Payable, heading: Text, blocks: Block[]): Promise<void> {
  const { email: to, language } = customer;
  const bookingId = subject.kind === 'booking' ? subject.id : undefined;
  const letter = { to, language, subject: `${heading[language]}. ${title[language]}`, bookingId, blocks };
  return queueMail(tx, letter, { isExpected: true });
}

function mailRefund(tx: Tx, payable: Payable, amount: Kopecks, why: Text): Promise<void> {
  const { language } = payable.customer;
  return mailPayer(tx, payable, REFUND, [
    { kind: 'text', text: why[language] },
    { kind: 'facts', rows: [[REFUND_SUM[language], formatMoney(amount, language)]] },
    { kind: 'note', text: HOW_LONG[language] },
  ]);
}

export async function mailMoneyReceived(tx: Tx, payable: Payable, amount: Kopecks): Promise<void> {
  const {
    subject,
    customer: { language },
  } = payable;
  const standing = await standingOfBill(tx, subject, await billOf(tx, subject));
  await mailPayer(tx, payable, RECEIVED.subject, [
    { kind: 'text', text: RECEIVED.text(formatMoney(amount, language))[language] },
    { kind: 'facts', rows: statementRows(standing, language) },
  ]);
}

export function mailMoneyReturned(tx: Tx, payable: Payable, amount: Kopecks, reason: ReturnReason): Promise<void> {
  return mailRefund(tx, payable, amount, RETURN_REASONS[reason]);
}

export function mailRefundSent(tx: Tx, payable: Payable, amount: Kopecks, method: OnlineMethod): Promise<void> {
  return mailRefund(tx, payable, amount, SENT_BACK[method]);
}
