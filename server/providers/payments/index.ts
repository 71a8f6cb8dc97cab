import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';
import type { PaymentProvider } from './provider';
import { sandboxPayments } from './sandbox';
import { yooKassa } from './yookassa';

export function createPaymentProvider(basics: Basics): PaymentProvider | null {
  if (basics.sandbox) return sandboxPayments(basics);
  const { YOOKASSA_SHOP_ID: shopId, YOOKASSA_SECRET_KEY: secretKey, YOOKASSA_API_URL: url } = basics.env;
  if (!shopId && !secretKey) return null;
  if (!shopId || !secretKey) throw new SetupError('Set both YOOKASSA_SHOP_ID and YOOKASSA_SECRET_KEY, or neither.');
  return yooKassa({ shopId, secretKey, url: url || 'https://api.yookassa.ru/v3' });
}
