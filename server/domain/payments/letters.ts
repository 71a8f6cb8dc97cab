import type { OnlineMethod } from '@contract/api/payments';
import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { queueMail } from '../../services/mailer/queue';
import { loadBooking } from '../bookings/stored';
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
const HOLD_ENDED: Text = {
  ru: 'Мы не получили оплату за 30 минут и сняли резерв. Если вы всё же оплатили, мы подтвердим бронирование, когда придут деньги, а если номер уже занят, вернём их полностью.',
  en: 'We did not get the payment within 30 minutes, and have released the room. If you have paid after all, we will confirm the booking when the money arrives, or refund it in full if the room has gone.',
};

async function mailRefund(tx: Tx, { payer, title, account }: Payable, amount: Kopecks, why: Text): Promise<void> {
  const { language } = payer;
  await queueMail(tx, {
    to: payer.email,
    language,
    subject: `${REFUND[language]}. ${title[language]}`,
    bookingId: 'bookingId' in account ? account.bookingId : undefined,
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

export async function mailHoldEnded(tx: Tx, bookingId: number): Promise<void> {
  const { email, language, number } = await loadBooking(tx, bookingId);
  const subject = { ru: `Бронирование № ${number} не оплачено`, en: `Booking ${number} was not paid for` }[language];
  await queueMail(tx, {
    to: email,
    language,
    subject,
    bookingId,
    blocks: [{ kind: 'text', text: HOLD_ENDED[language] }],
  });
}
