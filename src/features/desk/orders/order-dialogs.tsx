import { Alert } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/declineOrder';
import type { FormValues } from '@contract/api';
import type { DeskOrder as Order } from '@contract/api/orders';
import { MAX_COMMENT_LENGTH, OPEN_STATUSES, type Settlement } from '@contract/orders';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { TextAreaField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { SettlementChoice, SettlementOutcome } from '@/entities/orders/settlement';
import { STATUS_NAMES, WORDS } from '@/entities/orders/texts';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useSeenVersion } from '@/lib/use-seen-version';

const TEXTS = {
  decline: { ru: 'Отклонить', en: 'Decline' },
  declineTitle: { ru: 'Отклонить заказ № {id}', en: 'Decline order {id}' },
  reason: { ru: 'Причина', en: 'Reason' },
  reasonHint: { ru: 'Гость её прочитает.', en: 'The guest will read it.' },
  settleTitle: { ru: 'Заказ № {id} не оплачен', en: 'Order {id} is unpaid' },
  outdated: { ru: 'Пока окно было открыто, заказ изменился', en: 'The order changed while this was open' },
  now: { ru: 'Теперь он: «{status}».', en: 'It is now: “{status}”.' },
} satisfies Texts;

export interface OrderDialogProps {
  /** The order as it is now, which may have changed since the dialog opened. */
  order: Order;
  onClose: () => void;
}

interface OrderCommand {
  withVersion: (command: (version: number) => Promise<unknown>) => Promise<unknown>;
  /** What a colleague or the guest has done meanwhile. */
  news: ReactNode;
  isClosed: boolean;
}

function useOrderCommand({ version, status }: Order): OrderCommand {
  const t = useT();
  const { isOutdated, withVersion } = useSeenVersion(version);
  return {
    withVersion,
    isClosed: !OPEN_STATUSES.includes(status),
    news: isOutdated && (
      <Alert color="yellow" icon={<RefreshCw />} title={t(TEXTS.outdated)}>
        {t(TEXTS.now, { status: t(STATUS_NAMES[status]) })}
      </Alert>
    ),
  };
}

export function DeclineDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const t = useT();
  const { id, paid, points } = order;
  const { withVersion, news, isClosed } = useOrderCommand(order);
  return (
    <FormDialog<FormValues<'declineOrder'>>
      danger
      title={t(TEXTS.declineTitle, { id: String(id) })}
      submitLabel={t(TEXTS.decline)}
      disabled={isClosed}
      summary={!isClosed && <OutcomeSummary outcome={{ refund: paid, points_returned: points }} />}
      check={check}
      onSubmit={({ reason }) =>
        withVersion((version) => commit('POST /desk/orders/decline', { id, version, reason }, { about: 'entry' }))
      }
      onClose={onClose}
    >
      {news}
      <TextAreaField
        name="reason"
        label={t(TEXTS.reason)}
        description={t(TEXTS.reasonHint)}
        maxLength={MAX_COMMENT_LENGTH}
        data-autofocus
      />
    </FormDialog>
  );
}

export function SettleDialog({ order, onClose }: OrderDialogProps): ReactNode {
  const t = useT();
  const { id, due } = order;
  const { withVersion, news, isClosed } = useOrderCommand(order);
  const [settlement, setSettlement] = useState<Settlement>();
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.settleTitle, { id: String(id) })}
      confirmLabel={t(WORDS.finish)}
      disabled={isClosed || (due > 0 && !settlement)}
      summary={!isClosed && <SettlementOutcome order={order} value={settlement} />}
      onConfirm={() =>
        withVersion((version) => commit('POST /desk/orders/finish', { id, version, settlement }, { about: 'entry' }))
      }
      onClose={onClose}
    >
      {news}
      <SettlementChoice order={order} value={settlement} onChange={setSettlement} />
    </ConfirmDialog>
  );
}
