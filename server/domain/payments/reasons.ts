import type { Text } from '@contract/language';
import type { Payable } from './payable';

export type ReturnReason = `returned_${Payable['state']}`;

export const RETURN_REASONS: Record<ReturnReason, Text> = {
  returned_expired: {
    ru: 'Оплата пришла после того, как истёк резерв, и восстановить его не удалось. Мы возвращаем деньги полностью.',
    en: 'Your payment arrived after the reservation had expired, and we could not reinstate it. We are refunding it in full.',
  },
  returned_closed: {
    ru: 'Оплата пришла уже после отмены. Мы возвращаем деньги полностью.',
    en: 'Your payment arrived after the cancellation. We are refunding it in full.',
  },
  returned_open: {
    ru: 'Когда пришёл этот платёж, оплачивать было уже нечего. Мы возвращаем его полностью.',
    en: 'Nothing was left to pay when this payment arrived. We are refunding it in full.',
  },
};

const DECLINED: Text = {
  ru: 'Банк отклонил платёж. Попробуйте другую карту или другой способ оплаты.',
  en: 'The bank declined the payment. Try another card or another payment method.',
};
const WRONG_DETAILS: Text = {
  ru: 'Банк не принял данные карты. Проверьте номер, срок действия и CVV.',
  en: 'The bank did not accept the card details. Check the number, the expiry date and the CVV.',
};
const UNAVAILABLE: Text = {
  ru: 'Платёжный сервис не смог провести оплату. Деньги не списаны, попробуйте ещё раз.',
  en: 'The payment service could not take the payment. Nothing was charged, so please try again.',
};

const FAILURES: Record<string, Text> = {
  insufficient_funds: {
    ru: 'На счёте недостаточно денег. Попробуйте другую карту или другой способ оплаты.',
    en: 'There are insufficient funds in the account. Try another card or another payment method.',
  },
  card_expired: { ru: 'Срок действия карты истёк. Попробуйте другую.', en: 'The card has expired. Try another one.' },
  '3d_secure_failed': {
    ru: 'Банк не получил подтверждения платежа. Попробуйте ещё раз и введите код от банка.',
    en: 'The payment was not confirmed with the bank. Try again, and enter the code that it sends.',
  },
  payment_method_limit_exceeded: {
    ru: 'Превышен лимит по карте или счёту. Попробуйте другой способ оплаты.',
    en: 'The card or account limit has been reached. Try another payment method.',
  },
  country_forbidden: {
    ru: 'Карты этой страны не принимаются. Попробуйте другую карту.',
    en: 'Cards from this country are not accepted. Try another card.',
  },
  expired_on_confirmation: {
    ru: 'Платёж не был подтверждён вовремя. Деньги не списаны, попробуйте ещё раз.',
    en: 'The payment was not confirmed in time. Nothing was charged, so please try again.',
  },
  invalid_card_number: WRONG_DETAILS,
  invalid_csc: WRONG_DETAILS,
  internal_timeout: UNAVAILABLE,
  issuer_unavailable: UNAVAILABLE,
  not_created: UNAVAILABLE,
};

/** The provider's list of reasons is open, and some, such as suspected fraud, are not for the payer to read. */
export function explainReason(reason: string | null): Text {
  return new Map(Object.entries({ ...FAILURES, ...RETURN_REASONS })).get(reason ?? '') ?? DECLINED;
}
