import { Anchor, Button } from '@mantine/core';
import { BedDouble, TriangleAlert, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import check from 'virtual:form/declineOrder';
import type { FormValues } from '@contract/api';
import type { DeskOrder as Order } from '@contract/api/orders';
import { MAX_COMMENT_LENGTH, OPEN_STATUSES, type Settlement } from '@contract/orders';
import { formatPhone } from '@contract/phone';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { TextAreaField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { Fact, OrderCard } from '@/entities/orders/order-card';
import { WORDS } from '@/entities/orders/texts';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { serverNow } from '@/lib/hotel';
import { bookingPath, guestPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './desk-orders.module.css';

const TEXTS = {
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  decline: { ru: 'Отклонить', en: 'Decline' },
  finish: { ru: 'Выполнен', en: 'Mark done' },
  booking: { ru: 'Бронь {number}', en: 'Booking {number}' },
  left: { ru: 'Гость уже выехал', en: 'The guest has checked out' },
  overdue: { ru: 'Время заказа уже наступило', en: 'The order’s time has come' },
  declineTitle: { ru: 'Отклонить заказ № {id}', en: 'Decline order {id}' },
  reason: { ru: 'Причина', en: 'Reason' },
  reasonHint: {
    ru: 'Гость её прочитает. Предоплата и баллы вернутся полностью.',
    en: 'The guest will read it. Any prepayment and points go back in full.',
  },
  settleTitle: { ru: 'Заказ № {id} не оплачен', en: 'Order {id} is unpaid' },
  how: { ru: 'Как гость оплатил {sum}?', en: 'How did the guest pay {sum}?' },
  cash: { ru: 'Наличными', en: 'In cash' },
  terminal: { ru: 'Картой на терминале', en: 'By card at the terminal' },
  room: { ru: 'Записать на счёт номера', en: 'Charge it to the room' },
} satisfies Texts;

/** Whether it worked or was refused, the queue on screen may now be out of date. */
function thenRefresh(call: Promise<unknown>): Promise<unknown> {
  return call.finally(() => refresh('GET /desk/orders', 'GET /desk/orders/count'));
}

interface DialogProps {
  order: Order;
  onClose: () => void;
}

function DeclineDialog({ order: { id, version }, onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <FormDialog<FormValues<'declineOrder'>>
      danger
      title={t(TEXTS.declineTitle, { id: String(id) })}
      submitLabel={t(TEXTS.decline)}
      check={check}
      onSubmit={({ reason }) => thenRefresh(api('POST /desk/orders/decline', { id, version, reason }))}
      onClose={onClose}
    >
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

function SettleDialog({ order: { id, version, due, settlements }, onClose }: DialogProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [settlement, setSettlement] = useState<Settlement>();
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.settleTitle, { id: String(id) })}
      confirmLabel={t(TEXTS.finish)}
      disabled={!settlement}
      onConfirm={() => thenRefresh(api('POST /desk/orders/finish', { id, version, settlement }))}
      onClose={onClose}
    >
      <Choices
        label={t(TEXTS.how, { sum: format.money(due) })}
        value={settlement}
        options={settlements.map((value) => ({ value, label: t(TEXTS[value]) }))}
        onChange={setSettlement}
      />
    </ConfirmDialog>
  );
}

export function DeskOrder({ order }: { order: Order }): ReactNode {
  const t = useT();
  const { id, version, guest, status, room, number_booking: number } = order;
  // A dialog acts on the order as it was when it opened, so a change behind it is refused rather than missed.
  const [dialog, setDialog] = useState<{ View: typeof DeclineDialog; order: Order } | null>(null);
  const confirm = useAction(() => thenRefresh(api('POST /desk/orders/confirm', { id, version })));
  const finish = useAction(() => thenRefresh(api('POST /desk/orders/finish', { id, version })));
  const isOpen = OPEN_STATUSES.includes(status);
  const warning = order.guest_left ? TEXTS.left : order.starts_at <= serverNow() ? TEXTS.overdue : null;
  const facts = (
    <>
      <Fact icon={UserRound}>
        <Anchor component={Link} to={guestPath(guest.id)} underline="always">
          {[guest.name, formatPhone(guest.phone)].filter(Boolean).join(', ') || `#${guest.id}`}
        </Anchor>
      </Fact>
      <Fact icon={BedDouble}>
        {number && (
          <Anchor component={Link} to={bookingPath(number)} underline="always">
            {room ? t(WORDS.room, { door: room }) : t(TEXTS.booking, { number })}
          </Anchor>
        )}
      </Fact>
      <Fact icon={TriangleAlert}>{isOpen && warning && <b className={styles.warning}>{t(warning)}</b>}</Fact>
    </>
  );
  return (
    <OrderCard plain order={order} facts={facts}>
      {isOpen && (
        <Button variant="default" onClick={() => setDialog({ View: DeclineDialog, order })}>
          {t(TEXTS.decline)}
        </Button>
      )}
      {status === 'new' && (
        <Button loading={confirm.isBusy} onClick={() => confirm.run()}>
          {t(TEXTS.confirm)}
        </Button>
      )}
      {status === 'confirmed' && (
        <Button
          variant="light"
          loading={finish.isBusy}
          onClick={() => (order.due > 0 ? setDialog({ View: SettleDialog, order }) : finish.run())}
        >
          {t(TEXTS.finish)}
        </Button>
      )}
      {dialog && <dialog.View order={dialog.order} onClose={() => setDialog(null)} />}
    </OrderCard>
  );
}
