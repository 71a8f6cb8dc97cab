import { Text } from '@mantine/core';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Takings } from '@contract/api/desk-takings';
import { LEDGER_METHODS, type LedgerMethod, METHOD_NAMES } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import { Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { type Column, DataTable } from '@/entities/desk/data-table';
import { Figures } from '@/entities/desk/figures';
import styles from '@/entities/desk/panels.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { EntryTable } from './entry-table';

const TEXTS = {
  taken: { ru: 'Принято', en: 'Taken' },
  returned: { ru: 'Возвращено', en: 'Returned' },
  applied: { ru: 'Зачтено', en: 'Applied' },
  net: { ru: 'Итого', en: 'Net' },
  till: { ru: 'Наличные в кассе', en: 'Cash in the till' },
  tillHint: { ru: 'с залогами', en: 'with deposits' },
  held: { ru: 'Залогов у отеля', en: 'Deposits held' },
  byMethod: { ru: 'По способам оплаты', en: 'By method' },
  byStaff: { ru: 'По сотрудникам', en: 'By member of staff' },
  deposits: { ru: 'Залоги', en: 'Deposits' },
  depositsApart: {
    ru: 'Залог — не выручка, пока он не зачтён в оплату.',
    en: 'A deposit is not revenue until it is applied to a bill.',
  },
  count: { ru: 'Для сверки', en: 'To check against' },
  countHint: {
    ru: 'Столько денег на самом деле прошло через кассу, терминал и банк.',
    en: 'This is what really went through the till, the terminal and the bank.',
  },
  payments: { ru: 'Оплаты', en: 'Payments' },
  entries: { ru: 'Все операции', en: 'All entries' },
  voided: { ru: 'Отменены и в суммы не входят', en: 'Voided, and not included in the totals' },
  method: { ru: 'Способ', en: 'Method' },
  staff: { ru: 'Сотрудник', en: 'Staff' },
  noStaff: { ru: 'Без сотрудника', en: 'Self-service' },
  none: { ru: 'За это время платежей не было', en: 'No payments in this period' },
  sites: {
    ru: 'Площадки получили от гостей {sum}. Этих денег нет ни в кассе, ни в суммах выше.',
    en: 'Travel sites collected {sum} from guests. It is not in the till or in the totals above.',
  },
  register: {
    ru: 'Это не фискальный отчёт: оплату на стойке по-прежнему пробивают на кассе отеля.',
    en: 'This is not a fiscal report: desk payments still go through the hotel’s own cash register.',
  },
} satisfies Texts;

const SUMS = ['taken', 'returned', 'net'] as const;

function Sums({ takings }: { takings: Takings }): ReactNode {
  const [t, { money }] = [useT(), useFormat()];
  const { deposits, by_method, by_staff } = takings;
  const sumsOf = <Key extends keyof typeof TEXTS>(...keys: Key[]): Column<Record<Key, Kopecks>>[] =>
    keys.map((key) => ({ title: t(TEXTS[key]), isNumber: true, cell: (row) => money(row[key]) }));
  const methodName: Column<{ method: LedgerMethod }> = {
    title: t(TEXTS.method),
    cell: ({ method }) => t(METHOD_NAMES[method]),
  };
  const moved = LEDGER_METHODS.flatMap((method) => {
    const [paid, held] = [by_method, deposits.by_method].map((rows) => rows.find((row) => row.method === method)?.net);
    if (paid === undefined && held === undefined) return [];
    return { method, payments: paid ?? 0, deposits: held ?? 0, net: (paid ?? 0) + (held ?? 0) };
  });
  return (
    <div className={styles.pair}>
      {by_method.length > 0 && (
        <>
          <Panel title={t(TEXTS.byMethod)}>
            <DataTable label={t(TEXTS.byMethod)} rows={by_method} columns={[methodName, ...sumsOf(...SUMS)]} />
          </Panel>
          <Panel title={t(TEXTS.byStaff)}>
            <DataTable
              label={t(TEXTS.byStaff)}
              rows={by_staff}
              columns={[
                {
                  title: t(TEXTS.staff),
                  cell: (row) => `${row.staff ?? t(TEXTS.noStaff)} · ${t(METHOD_NAMES[row.method])}`,
                },
                ...sumsOf(...SUMS),
              ]}
            />
          </Panel>
        </>
      )}
      {deposits.by_method.length > 0 && (
        <>
          <Panel title={t(TEXTS.deposits)}>
            <DataTable
              label={t(TEXTS.deposits)}
              rows={deposits.by_method}
              columns={[methodName, ...sumsOf('taken', 'returned', 'applied', 'net')]}
            />
            <Text c="dimmed" size="sm">
              {t(TEXTS.depositsApart)}
            </Text>
          </Panel>
          <Panel title={t(TEXTS.count)}>
            <DataTable
              label={t(TEXTS.count)}
              rows={moved}
              columns={[methodName, ...sumsOf('payments', 'deposits', 'net')]}
            />
            <Text c="dimmed" size="sm">
              {t(TEXTS.countHint)}
            </Text>
          </Panel>
        </>
      )}
    </div>
  );
}

export function TakingsSheet({ takings }: { takings: Takings }): ReactNode {
  const [t, { money }] = [useT(), useFormat()];
  const { deposits, cash_in_till, collected_by_sites } = takings;
  const lines = [...takings.entries, ...deposits.entries].sort((a, b) => a.at - b.at || a.id - b.id);
  const figures = [
    ...SUMS.map((sum) => ({ label: t(TEXTS[sum]), value: money(takings[sum]) })),
    {
      label: t(TEXTS.till),
      value: `${cash_in_till > 0 ? '+' : ''}${money(cash_in_till)}`,
      hint: deposits.entries.length > 0 && t(TEXTS.tillHint),
    },
    { label: t(TEXTS.held), value: money(deposits.held) },
  ];
  return (
    <>
      {(lines.length > 0 || deposits.held !== 0) && <Figures figures={figures} />}
      {lines.length === 0 ? <Empty icon={Wallet} title={t(TEXTS.none)} /> : <Sums takings={takings} />}
      <EntryTable title={t(TEXTS.entries)} lines={lines} takings={takings} />
      <EntryTable title={t(TEXTS.voided)} lines={takings.voided} takings={takings} />
      {collected_by_sites !== 0 && <Text>{t(TEXTS.sites, { sum: money(collected_by_sites) })}</Text>}
      {lines.length > 0 && (
        <Text c="dimmed" size="sm">
          {t(TEXTS.register)}
        </Text>
      )}
    </>
  );
}
