import { Button, Text } from '@mantine/core';
import { Printer, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Takings } from '@contract/api/desk-takings';
import { METHOD_NAMES } from '@contract/ledger';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { DayStepper } from '@/entities/desk/day-stepper';
import { Figures } from '@/entities/desk/figures';
import styles from '@/entities/desk/panels.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Выручка за день', en: "The day's takings" },
  print: { ru: 'Распечатать', en: 'Print' },
  taken: { ru: 'Принято', en: 'Taken' },
  returned: { ru: 'Возвращено', en: 'Returned' },
  net: { ru: 'Итого', en: 'Net' },
  byMethod: { ru: 'По способам оплаты', en: 'By method' },
  byStaff: { ru: 'По сотрудникам', en: 'By member of staff' },
  entries: { ru: 'Все операции', en: 'Every entry' },
  method: { ru: 'Способ', en: 'Method' },
  staff: { ru: 'Сотрудник', en: 'Staff' },
  noStaff: { ru: 'Без сотрудника', en: 'Self-service' },
  time: { ru: 'Время', en: 'Time' },
  subject: { ru: 'За что', en: 'For' },
  amount: { ru: 'Сумма', en: 'Amount' },
  order: { ru: 'Заказ № {id}', en: 'Order № {id}' },
  none: { ru: 'В этот день платежей не было', en: 'No money moved on this day' },
  register: {
    ru: 'Это не фискальный отчёт: оплату на стойке по-прежнему пробивают на кассе отеля.',
    en: "This is not a fiscal report: desk payments still go through the hotel's own cash register.",
  },
} satisfies Texts;

type Sums = Pick<Takings, 'taken' | 'returned' | 'net'>;
const SUMS = ['taken', 'returned', 'net'] as const;

function SumsTable({ heading, rows }: { heading: string; rows: readonly (Sums & { label: string })[] }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{heading}</th>
          {SUMS.map((sum) => (
            <th key={sum} data-number>
              {t(TEXTS[sum])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td>{row.label}</td>
            {SUMS.map((sum) => (
              <td key={sum} data-number>
                {money(row[sum])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Report({ takings }: { takings: Takings }): ReactNode {
  const t = useT();
  const format = useFormat();
  if (takings.entries.length === 0) return <Empty icon={Wallet} title={t(TEXTS.none)} />;
  return (
    <>
      <Figures figures={SUMS.map((sum) => ({ label: t(TEXTS[sum]), value: format.money(takings[sum]) }))} />
      <div className={styles.pair}>
        <Panel title={t(TEXTS.byMethod)}>
          <SumsTable
            heading={t(TEXTS.method)}
            rows={takings.by_method.map((row) => ({ ...row, label: t(METHOD_NAMES[row.method]) }))}
          />
        </Panel>
        <Panel title={t(TEXTS.byStaff)}>
          <SumsTable
            heading={t(TEXTS.staff)}
            rows={takings.by_staff.map((row) => ({
              ...row,
              label: `${row.staff ?? t(TEXTS.noStaff)} · ${t(METHOD_NAMES[row.method])}`,
            }))}
          />
        </Panel>
      </div>
      <Panel title={t(TEXTS.entries)}>
        <table className={styles.table}>
          <thead>
            <tr>
              {[TEXTS.time, TEXTS.subject, TEXTS.method, TEXTS.staff].map((heading) => (
                <th key={heading.en}>{t(heading)}</th>
              ))}
              <th data-number>{t(TEXTS.amount)}</th>
            </tr>
          </thead>
          <tbody>
            {takings.entries.map(({ id, at, number_booking, order_id, method, staff, amount }) => (
              <tr key={id}>
                <td>{format.time(at)}</td>
                <td>
                  {number_booking === null ? (
                    t(TEXTS.order, { id: String(order_id) })
                  ) : (
                    <Link to={bookingPath(number_booking)}>№&nbsp;{number_booking}</Link>
                  )}
                </td>
                <td>{t(METHOD_NAMES[method])}</td>
                <td>{staff ?? '—'}</td>
                <td data-number>{format.money(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      <Text c="dimmed" size="sm">
        {t(TEXTS.register)}
      </Text>
    </>
  );
}

export function TakingsPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today, name } = useHotel();
  const [day, setDay] = useState(today);
  const reply = useApi('GET /desk/takings', { day }, { live: ['booking', 'order'] });
  const actions = (
    <>
      <DayStepper day={day} step={1} last={today} onChange={setDay} />
      <Button leftSection={<Printer />} data-no-print onClick={() => print()}>
        {t(TEXTS.print)}
      </Button>
    </>
  );
  return (
    <Page title={t(TEXTS.title)} lead={`${name}, ${format.day(day, { dateStyle: 'long' })}`} actions={actions}>
      <Loaded reply={reply}>{(takings) => <Report takings={takings} />}</Loaded>
    </Page>
  );
}
