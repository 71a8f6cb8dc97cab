import { useEffect, useState } from 'react';
import type { PayableKind, Payment } from '@contract/api/payments';
import { SECOND_MS } from '@contract/dates';
import type { Topic } from '@contract/live';
import { useIdlePace } from '@/lib/idle-pace';
import { refresh, type Reply, useApi } from '@/lib/use-api';

export const POLL_MS = 2 * SECOND_MS;
export const MONEY_TOPICS: readonly Topic[] = ['booking', 'order'];

export interface Subject {
  kind: PayableKind;
  number: string;
  own_share?: boolean;
}

export const isUnderWay = (payment: Payment | undefined): boolean =>
  payment?.status === 'starting' || payment?.status === 'pending';

const pollWhileUnderWay = (payment: Payment | undefined): number => (!payment || isUnderWay(payment) ? POLL_MS : 0);

/** Follows a payment until it ends, even in a tab that the guest has left for their banking app. */
export function usePaymentCheck(order: string | null, known?: Payment): Reply<Payment> {
  const reply = useApi('POST /payment/check', order === null ? null : { order }, {
    fallbackData: known,
    refreshInterval: pollWhileUnderWay,
    refreshWhenHidden: true,
    live: MONEY_TOPICS,
    quiet: true,
  });
  useIdlePace(isUnderWay(reply.data) ? 'paying' : null);
  return reply;
}

interface FollowedPayment {
  payment: Payment | undefined;
  follow: (payment: Payment) => void;
}

/** The payment that a way to pay has started. When it ends, what is due is read again. */
export function useFollowedPayment(): FollowedPayment {
  const [started, follow] = useState<Payment>();
  const { data: payment } = usePaymentCheck(started?.order ?? null, started);
  const hasEnded = payment !== undefined && !isUnderWay(payment);
  useEffect(() => {
    if (hasEnded) void refresh('POST /payment/due', 'GET /paycard/getcard');
  }, [hasEnded, payment?.order]);
  return { payment, follow };
}
