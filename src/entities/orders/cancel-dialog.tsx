import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CancelTerms, Order } from '@contract/api/orders';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { refreshOrders } from './refresh-orders';
import { RESULTS } from './texts';

const TEXTS = {
  title: { ru: 'Отменить заказ № {id}?', en: 'Cancel order {id}?' },
  confirm: { ru: 'Отменить заказ', en: 'Cancel the order' },
  keep: { ru: 'Оставить заказ', en: 'Keep the order' },
  free: { ru: 'Отмена бесплатна.', en: 'Cancelling is free.' },
  offBill: { ru: 'Уберём его из счёта номера.', en: 'We will take it off your room’s bill.' },
  late: {
    ru: 'При отмене менее чем за {hours} ч до начала предоплата не возвращается.',
    en: 'Less than {hours} hours ahead, the prepayment is not refunded.',
  },
  kept: { ru: 'Отель удержит', en: 'The hotel keeps' },
  refund: { ru: 'Вернём', en: 'You get back' },
} satisfies Texts;

const hasLoss = ({ kept, kept_points }: CancelTerms): boolean => kept + kept_points > 0;

function Consequences({ order, terms }: { order: Order; terms: CancelTerms }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const both = (money: number, points: number): string =>
    [money > 0 && format.money(money), points > 0 && `${points} GR`].filter(Boolean).join(' + ');
  const [kept, returned] = [both(terms.kept, terms.kept_points), both(terms.refund, terms.returned_points)];
  return (
    <>
      <Text c={kept ? 'red' : undefined} fw={500}>
        {kept ? t(TEXTS.late, { hours: terms.hours }) : t(TEXTS.free)} {order.payment === 'room' && t(TEXTS.offBill)}
      </Text>
      {(kept || returned) && (
        <Rows>
          {kept && <Row label={t(TEXTS.kept)}>{kept}</Row>}
          {returned && <Row label={t(TEXTS.refund)}>{returned}</Row>}
        </Rows>
      )}
    </>
  );
}

/** Says what cancelling would cost before the guest confirms. If that changes meanwhile, it asks again. */
export function CancelDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const t = useT();
  const { id } = order;
  const terms = useApi('GET /orders/cancelterms', { id }, { quiet: true });

  async function cancel(): Promise<void> {
    try {
      await api('POST /orders/cancel', { id, accept_loss: terms.data && hasLoss(terms.data) }, { quiet: true });
    } catch (error) {
      if (error instanceof ApiError)
        notices.error(error.isOutcomeUnknown ? error.message : `${t(RESULTS.notCancelled)}. ${error.message}`);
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
      onConfirm={cancel}
      onClose={onClose}
    >
      <Loaded reply={terms}>{(data) => <Consequences order={order} terms={data} />}</Loaded>
    </ConfirmDialog>
  );
}
