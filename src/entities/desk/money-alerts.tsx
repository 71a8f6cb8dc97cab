import { Anchor, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { MoneyAlert } from '@contract/api/payments';
import { MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { DESK_METHODS, type DeskMethod, METHOD_NAMES } from '@contract/ledger';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import styles from './money-alerts.module.css';

const TEXTS = {
  title: { ru: 'Платежи, требующие внимания', en: 'Money that needs attention' },
  booking: { ru: 'Бронь № {number}', en: 'Booking {number}' },
  order: { ru: 'Заказ № {number}', en: 'Order {number}' },
  retry: { ru: 'Повторить возврат', en: 'Retry the refund' },
  toCard: { ru: 'Вернуть на карту', en: 'Refund to the card' },
  handedBack: { ru: 'Отметить возврат', en: 'Record the refund' },
  siteReturned: { ru: 'Площадка вернула', en: 'The site has returned it' },
  issued: { ru: 'Чек пробит', en: 'Receipt issued' },
  how: { ru: 'Как вы вернули {sum}?', en: 'How did you return {sum}?' },
} satisfies Texts;

const COMMANDS: Partial<Record<MoneyAlert['kind'], Text>> = {
  refund_failed: TEXTS.retry,
  return_by_site: TEXTS.siteReturned,
  receipt_failed: TEXTS.issued,
  receipt_cancelled: TEXTS.issued,
  receipt_stuck: TEXTS.issued,
};

function AlertRow({ alert }: { alert: MoneyAlert }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [isAsking, setAsking] = useState(false);
  const [method, setMethod] = useState<DeskMethod | null>(null);
  const { kind, id, number_booking: number, order_id, amount, since, message } = alert;
  const command = alert.can_refund_online ? TEXTS.toCard : COMMANDS[kind];
  const isRefund = kind === 'return_at_desk' || kind === 'refund_failed';

  async function resolve(returnedBy?: DeskMethod): Promise<void> {
    if (kind === 'payment_stuck' || kind === 'refund_stuck' || kind === 'invoice_overdue') return;
    await commit('POST /desk/money/resolve', { kind, id, method: returnedBy }, { about: 'entry' });
    await refresh('GET /desk/money/alerts');
  }
  const act = useAction(() => resolve());

  return (
    <li className={styles.alert}>
      <div>
        <p className={styles.what}>
          {number === null ? (
            t(TEXTS.order, { number: String(order_id) })
          ) : (
            <Anchor component={Link} to={bookingPath(number)}>
              {t(TEXTS.booking, { number })}
            </Anchor>
          )}
          <b>{format.money(amount)}</b>
          <small>{format.instant(since)}</small>
        </p>
        <p>{message}</p>
      </div>
      {command && (
        <Button variant="default" loading={act.isBusy} onClick={() => act.run()}>
          {t(command)}
        </Button>
      )}
      {isRefund && (
        <Button variant="default" onClick={() => setAsking(true)}>
          {t(TEXTS.handedBack)}
        </Button>
      )}
      <ConfirmDialog
        opened={isAsking}
        title={t(TEXTS.handedBack)}
        confirmLabel={t(TEXTS.handedBack)}
        disabled={method === null}
        onConfirm={() => resolve(method ?? undefined)}
        onClose={() => setAsking(false)}
      >
        <Choices
          look="pills"
          label={t(TEXTS.how, { sum: format.money(amount) })}
          options={DESK_METHODS.map((value) => ({ value, label: t(METHOD_NAMES[value]) }))}
          value={method}
          onChange={setMethod}
        />
      </ConfirmDialog>
    </li>
  );
}

/** For the desk's first page. It is absent while all is well. */
export function MoneyAlerts(): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/money/alerts', undefined, { live: ['money', 'booking'], refreshInterval: MINUTE_MS });
  if (!reply.data?.length && !reply.error) return null;
  return (
    <Panel title={t(TEXTS.title)}>
      <Loaded reply={reply}>
        {(alerts) => (
          <ul className={styles.alerts}>
            {alerts.map((alert) => (
              <AlertRow key={`${alert.kind} ${alert.id}`} alert={alert} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
