import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Performance, Report } from '@contract/api/desk-reports';
import type { Kopecks } from '@contract/money';
import { compareRows } from '@contract/report-rows';
import { REPORT_WORDS } from '@contract/report-words';
import { Panel } from '@/components/page';
import { type Column, DataTable } from '@/entities/desk/data-table';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { Change } from './change';
import styles from './reports.module.css';
import { goesByMonth, type Step, stepsOf } from './trend';
import { type Measure, useReportFormat } from './use-report-format';

const TEXTS = {
  change: { ru: 'Изменение', en: 'Change' },
  nothingSold: { ru: 'На эти ночи ничего не продано', en: 'No rooms sold for these nights' },
  showAll: { ru: 'Показать таблицу', en: 'Show the table' },
  hide: { ru: 'Скрыть таблицу', en: 'Hide the table' },
} satisfies Texts;

function useMeasureColumns(
  report: Report,
): <Key extends Measure>(...measures: Key[]) => Column<Pick<Performance, Key>>[] {
  const [t, format] = [useT(), useReportFormat()];
  return (...measures) =>
    measures.map((measure) => ({
      title: t(REPORT_WORDS[measure]),
      isNumber: true,
      cell: (row) => format.measure(measure, row[measure]),
      total: format.measure(measure, report[measure]),
    }));
}

interface Compared {
  name: string;
  lodging_revenue: Kopecks;
  before: Kopecks;
}

/** Each row's name over a bar of its revenue, then its figures, then the period before. */
function Breakdown<Row extends Compared>(props: {
  report: Report;
  title: string;
  heading: string;
  rows: Row[];
  columns: Column<Row>[];
}): ReactNode {
  const { report, title, heading, rows, columns } = props;
  const [t, { money }] = [useT(), useFormat()];
  const most = Math.max(1, ...rows.map((row) => row.lodging_revenue));
  const named = (row: Row): ReactNode => (
    <>
      {row.name}
      <span className={styles.share} style={{ width: `${(100 * row.lodging_revenue) / most}%` }} />
    </>
  );
  const [now, before] = [report.lodging_revenue, report.previous.lodging_revenue];
  return (
    <Panel title={title} className={styles.breakdown}>
      {rows.length === 0 ? (
        <Text c="dimmed">{t(TEXTS.nothingSold)}</Text>
      ) : (
        <DataTable
          label={title}
          rows={rows}
          columns={[
            { title: heading, cell: named, total: t(REPORT_WORDS.total) },
            ...columns,
            { title: t(REPORT_WORDS.previous), isNumber: true, cell: (row) => money(row.before), total: money(before) },
            {
              title: t(TEXTS.change),
              isNumber: true,
              cell: (row) => <Change now={row.lodging_revenue} before={row.before} />,
              total: <Change now={now} before={before} />,
            },
          ]}
        />
      )}
    </Panel>
  );
}

export function Breakdowns({ report }: { report: Report }): ReactNode {
  const [t, columnsOf, { previous }] = [useT(), useMeasureColumns(report), report];
  const categories = compareRows(report.by_category, previous.by_category, ({ category }) => category);
  const sources = compareRows(report.by_source, previous.by_source, ({ name }) => name);
  return (
    <>
      <Breakdown
        report={report}
        title={t(REPORT_WORDS.byCategory)}
        heading={t(REPORT_WORDS.category)}
        rows={categories}
        columns={columnsOf('room_nights', 'occupancy', 'adr', 'revpar', 'lodging_revenue')}
      />
      <Breakdown
        report={report}
        title={t(REPORT_WORDS.bySource)}
        heading={t(REPORT_WORDS.source)}
        rows={sources}
        columns={columnsOf('room_nights', 'adr', 'lodging_revenue')}
      />
    </>
  );
}

export function StepTable({ report }: { report: Report }): ReactNode {
  const [t, { day }, format, columnsOf] = [useT(), useFormat(), useReportFormat(), useMeasureColumns(report)];
  const [isOpen, setOpen] = useState(false);
  const byMonth = goesByMonth(report);
  const title = t(byMonth ? REPORT_WORDS.byMonth : REPORT_WORDS.byNight);
  const when: Column<Step> = {
    title: t(byMonth ? REPORT_WORDS.month : REPORT_WORDS.night),
    cell: (step) =>
      byMonth
        ? format.month(step.day.slice(0, 7))
        : day(step.day, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' }),
    total: t(REPORT_WORDS.total),
  };
  const toggle = (
    <Button variant="default" aria-expanded={isOpen} data-no-print onClick={() => setOpen(!isOpen)}>
      {t(isOpen ? TEXTS.hide : TEXTS.showAll)}
    </Button>
  );
  return (
    <div data-no-print={!isOpen || undefined}>
      <Panel title={title} actions={toggle}>
        {isOpen && (
          <DataTable
            label={title}
            rows={stepsOf(report, byMonth)}
            columns={[when, ...columnsOf('room_nights', 'occupancy', 'adr', 'revpar', 'lodging_revenue')]}
          />
        )}
      </Panel>
    </div>
  );
}
