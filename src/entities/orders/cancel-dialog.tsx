import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CancelTerms, Order } from '@contract/api/orders';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { refreshOrders } from './refresh-orders';
import { RESULTS } from './texts';

const TEXTS = {
  title: { ru: 'Отменить заказ № {id}?', en: 'Cancel order {id}?' },
  confirm: { ru: 'Отменить заказ', en: 'Cancel the order' },
  keep: { ru: 'Оставить заказ', en: 'Keep the order' },
  free: { ru: 'Отмена бесплатна.', en: 'Cancellation is free.' },
  offBill: { ru: 'Уберём его из счёта номера.', en: 'We will take it off your room bill.' },
  late: {
    ru: 'При отмене менее чем за {hours} ч до начала предоплата не возвращается.',
    en: 'With less than {hours} hours’ notice, the prepayment is not refunded.',
  },
  keptPoints: { ru: 'Удержим {n, number} GR', en: '{n, number} GR kept' },
} satisfies Texts;

const hasLoss = ({ kept, kept_points }: CancelTerms): boolean => kept + kept_points > 0;

function Terms({ order, terms }: { order: Order; terms: CancelTerms }): ReactNode {
  const t = useT();
  return (
    <Text c={hasLoss(terms) ? 'red' : undefined} fw={500}>
      {hasLoss(terms) ? t(TEXTS.late, { hours: terms.hours }) : t(TEXTS.free)}{' '}
      {order.payment === 'room' && t(TEXTS.offBill)}
    </Text>
  );
}

function Summary({ terms: { kept, kept_points, refund, returned_points } }: { terms: CancelTerms }): ReactNode {
  const t = useT();
  return (
    <OutcomeSummary
      outcome={{ penalty: kept, paid: kept + refund, refund, points_returned: returned_points }}
      notes={[kept_points > 0 && t(TEXTS.keptPoints, { n: kept_points })]}
    />
  );
}

/** Says what cancelling would cost before the guest confirms. If that changes meanwhile, it asks again. */
export function CancelDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const t = useT();
  const { id } = order;
  const terms = useApi('GET /orders/cancelterms', { id }, { quiet: true, live: 'order' });

  async function cancel(): Promise<void> {
    try {
      const { kept = 0, kept_points = 0 } = terms.data ?? {};
      const request = { id, accept_loss: kept + kept_points > 0, kept, kept_points };
      await commit('POST /orders/cancel', request, { about: 'order', failure: RESULTS.notCancelled });
    } catch (error) {
      await Promise.all([terms.mutate(), refreshOrders()]);
      throw error;
    }
    notices.success(RESULTS.cancelled);
    await refreshOrders();
  }

  return (
    <ConfirmDialog
      opened
      danger
      title={t(TEXTS.title, { id: String(id) })}
      confirmLabel={t(TEXTS.confirm)}
      keepLabel={t(TEXTS.keep)}
      disabled={!terms.data || terms.isValidating}
      summary={terms.data && <Summary terms={terms.data} />}
      onConfirm={cancel}
      onClose={onClose}
    >
      <Loaded reply={terms}>{(data) => <Terms order={order} terms={data} />}</Loaded>
    </ConfirmDialog>
  );
}
