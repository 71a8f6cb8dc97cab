import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export interface TextMessage {
  to: string;
  text: string;
  bookingId?: number;
}

export const canText = (_ctx: Context): boolean => false;

/** Sends an SMS once the transaction commits. With no provider or no phone it does nothing. */
export async function queueText(_tx: Tx, _message: TextMessage): Promise<void> {}
