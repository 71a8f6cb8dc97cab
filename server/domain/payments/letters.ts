import type { OnlineMethod } from '@contract/api/payments';
import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { queueMail } from '../../services/mailer/queue';
import type { Payable } from './payable';
import { RETURN_REASONS, type ReturnReason } from './reasons';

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

async function mailRefund(tx: Tx, { customer, title, subject }: Payable, amount: Kopecks, why: Text): Promise<void> {
  const { language } = customer;
  await queueMail(tx, {
    to: customer.email,
    language,
    subject: `${REFUND[language]}. ${title[language]}`,
    bookingId: subject.kind === 'booking' ? subject.id : undefined,
    blocks: [
      { kind: 'text', text: why[language] },
      { kind: 'facts', rows: [[REFUND_SUM[language], formatMoney(amount, language)]] },
      { kind: 'note', text: HOW_LONG[language] },
    ],
  });
}

export function mailMoneyReturned(tx: Tx, payable: Payable, amount: Kopecks, reason: ReturnReason): Promise<void> {
  return mailRefund(tx, payable, amount, RETURN_REASONS[reason]);
}

export function mailRefundSent(tx: Tx, payable: Payable, amount: Kopecks, method: OnlineMethod): Promise<void> {
  return mailRefund(tx, payable, amount, SENT_BACK[method]);
}
