import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Takings } from '@contract/api/desk-takings';
import { wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { METHOD_NAMES } from '@contract/ledger';
import { Panel } from '@/components/page';
import { DataTable } from '@/entities/desk/data-table';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';

type Line = Omit<Takings['voided'][number], 'reason'> & { reason?: string; is_reversal?: boolean };

const TEXTS = {
  time: { ru: 'Время', en: 'Time' },
  subject: { ru: 'За что', en: 'For' },
  what: { ru: 'Операция', en: 'Entry' },
  method: { ru: 'Способ', en: 'Method' },
  staff: { ru: 'Сотрудник', en: 'Staff' },
  amount: { ru: 'Сумма', en: 'Amount' },
  order: { ru: 'Заказ № {id}', en: 'Order {id}' },
  reversal: { ru: 'Отмена более ранней операции', en: 'Takes back an earlier entry' },
} satisfies Texts;

const KIND_NAMES: Record<Line['kind'], Text> = {
  payment: { ru: 'Оплата', en: 'Payment' },
  refund: { ru: 'Возврат', en: 'Refund' },
  from_deposit: { ru: 'Оплата из залога', en: 'Paid from the deposit' },
  taken: { ru: 'Залог принят', en: 'Deposit taken' },
  returned: { ru: 'Залог возвращён', en: 'Deposit returned' },
  applied: { ru: 'Залог зачтён в оплату', en: 'Deposit applied to the bill' },
};

export function EntryTable({
  title,
  lines,
  takings,
}: {
  title: string;
  lines: readonly Line[];
  takings: Takings;
}): ReactNode {
  const [t, format, { timezone }] = [useT(), useFormat(), useHotel()];
  if (lines.length === 0) return null;
  const isOneDay = wallClock(takings.ends_at - 1, timezone).day === takings.day;
  const subject = ({ number_booking, order_id }: Line): ReactNode =>
    number_booking === null ? (
      t(TEXTS.order, { id: String(order_id) })
    ) : (
      <Link to={bookingPath(number_booking)}>{format.numbered(number_booking)}</Link>
    );
  const what = ({ kind, reason, is_reversal }: Line): ReactNode => (
    <>
      {t(KIND_NAMES[kind])}
      <small>{is_reversal ? t(TEXTS.reversal) : reason}</small>
    </>
  );
  return (
    <Panel title={title}>
      <DataTable
        label={title}
        rows={lines}
        columns={[
          { title: t(TEXTS.time), cell: ({ at }) => (isOneDay ? format.time(at) : format.instant(at)) },
          { title: t(TEXTS.subject), cell: subject },
          { title: t(TEXTS.what), cell: what },
          { title: t(TEXTS.method), cell: ({ method }) => t(METHOD_NAMES[method]) },
          { title: t(TEXTS.staff), cell: ({ staff }) => staff ?? '—' },
          { title: t(TEXTS.amount), isNumber: true, cell: ({ amount }) => format.money(amount) },
        ]}
      />
    </Panel>
  );
}
