import type { Basics } from '../../core/context';

export interface PaymentProvider {}

export function createPaymentProvider(_basics: Basics): PaymentProvider | null {
  return null;
}
