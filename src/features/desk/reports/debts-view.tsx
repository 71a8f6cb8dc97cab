import { Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Debt, Debts } from '@contract/api/desk-reports';
import { PAYER_NAMES } from '@contract/ledger';
import { REPORT_WORDS } from '@contract/report-words';
import { Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { DataTable } from '@/entities/desk/data-table';
import { Figures } from '@/entities/desk/figures';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Долги на сейчас', en: 'Outstanding now' },
  none: { ru: 'Долгов нет', en: 'Nobody owes anything' },
  ahead: {
    ru: 'Неоплаченные будущие брони долгом не считаются.',
    en: 'Unpaid future stays are not counted.',
  },
  total: { ru: 'Всего', en: 'Total' },
  gone: { ru: 'Уехали или не заехали', en: 'Checked out or no-show' },
  inHouse: { ru: 'Проживают', en: 'In house' },
  dates: { ru: 'Даты', en: 'Dates' },
  more: {
    ru: 'Показаны первые {shown} из {count}. Остальные — в выгрузке в Excel.',
    en: 'These are the first {shown} of {count}. The export to Excel has them all.',
  },
} satisfies Texts;

function DebtList({ debts: { total, in_house, count, debts } }: { debts: Debts }): ReactNode {
  const [t, { money, dayRange, numbered }] = [useT(), useFormat()];
  if (count === 0) return <Empty icon={CircleCheck} title={t(TEXTS.none)} hint={t(TEXTS.ahead)} />;
  const booking = ({ number_booking, guest }: Debt): ReactNode => (
    <>
      <Link to={bookingPath(number_booking)}>{numbered(number_booking)}</Link>
      {guest}
    </>
  );
  const dates = ({ start, finish, is_in_house }: Debt): ReactNode => (
    <>
      {dayRange(start, finish)} {is_in_house && <small>{t(REPORT_WORDS.inHouse)}</small>}
    </>
  );
  return (
    <>
      <Figures
        figures={[
          { label: t(TEXTS.total), value: money(total) },
          { label: t(TEXTS.gone), value: money(total - in_house) },
          { label: t(TEXTS.inHouse), value: money(in_house) },
        ]}
      />
      <Panel title={t(TEXTS.title)}>
        <DataTable
          label={t(REPORT_WORDS.debts)}
          rows={debts}
          columns={[
            { title: t(REPORT_WORDS.booking), cell: booking },
            { title: t(REPORT_WORDS.payer), cell: ({ payer, payer_name }) => payer_name ?? t(PAYER_NAMES[payer]) },
            { title: t(TEXTS.dates), cell: dates },
            { title: t(REPORT_WORDS.due), isNumber: true, cell: ({ due }) => money(due) },
          ]}
        />
        <Text c="dimmed" size="sm">
          {t(TEXTS.ahead)} {count > debts.length && t(TEXTS.more, { shown: debts.length, count })}
        </Text>
      </Panel>
    </>
  );
}

export function DebtsView(): ReactNode {
  const reply = useApi('GET /desk/report/debts', undefined, { live: ['booking', 'money'] });
  return <Loaded reply={reply}>{(debts) => <DebtList debts={debts} />}</Loaded>;
}
