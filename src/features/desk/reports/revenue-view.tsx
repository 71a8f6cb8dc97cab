import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { PeriodFigures, Report } from '@contract/api/desk-reports';
import { OTHER_REVENUE, REPORT_WORDS } from '@contract/report-words';
import { Choices } from '@/components/choices';
import { Panel } from '@/components/page';
import { type Column, DataTable } from '@/entities/desk/data-table';
import { Figures } from '@/entities/desk/figures';
import panels from '@/entities/desk/panels.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { Breakdowns, StepTable } from './breakdowns';
import { Change } from './change';
import styles from './reports.module.css';
import { TrendPanel } from './trend-panel';
import { useReportFormat } from './use-report-format';

const TEXTS = {
  was: { ru: 'было\u00a0{value}', en: 'was\u00a0{value}' },
  revenue: { ru: 'Выручка', en: 'Revenue' },
  onChart: { ru: 'На графике', en: 'On the chart' },
  part: { ru: 'За что', en: 'For' },
  stock: { ru: 'Номерной фонд', en: 'Rooms' },
  figure: { ru: 'Показатель', en: 'Figure' },
  meaning: {
    ru: 'ADR — выручка от проживания на проданную ночь, RevPAR — на доступную. Выручка указана после скидок, с НДС и без туристического налога.',
    en: 'ADR is room revenue per night sold, and RevPAR per night available. Revenue is after discounts, with VAT and without tourist tax.',
  },
} satisfies Texts;

const HEADLINES = ['occupancy', 'room_nights', 'lodging_revenue', 'adr', 'revpar'] as const;
const MONEY_MEASURES = ['lodging_revenue', 'adr', 'revpar'] as const;

function Headlines({ report }: { report: Report }): ReactNode {
  const [t, format] = [useT(), useReportFormat()];
  const figures = HEADLINES.map((measure) => {
    const [now, before] = [report[measure], report.previous[measure]];
    const hint = (
      <>
        <Change now={now} before={before} inPoints={measure === 'occupancy'} />{' '}
        {t(TEXTS.was, { value: format.measure(measure, before) })}
      </>
    );
    return { label: t(REPORT_WORDS[measure]), value: format.measure(measure, now), hint };
  });
  return (
    <div className={styles.headlines}>
      <Figures figures={figures} />
    </div>
  );
}

function Trends({ report }: { report: Report }): ReactNode {
  const t = useT();
  const [measure, setMeasure] = useState<(typeof MONEY_MEASURES)[number]>('lodging_revenue');
  const nameOf = (value: typeof measure): string =>
    t(value === 'lodging_revenue' ? TEXTS.revenue : REPORT_WORDS[value]);
  const options = MONEY_MEASURES.map((value) => ({ value, label: nameOf(value) }));
  const choice = (
    <div data-no-print>
      <Choices
        look="pills"
        label={t(TEXTS.onChart)}
        hideLabel
        options={options}
        value={measure}
        onChange={setMeasure}
      />
    </div>
  );
  return (
    <div className={`${panels.pair} ${styles.trends}`}>
      <TrendPanel report={report} measure="occupancy" title={t(REPORT_WORDS.occupancy)} />
      <TrendPanel report={report} measure={measure} title={nameOf(measure)} actions={choice} />
    </div>
  );
}

function AllRevenue({ report }: { report: Report }): ReactNode {
  const [t, { money }] = [useT(), useFormat()];
  const parts = ['lodging_revenue', ...OTHER_REVENUE] as const;
  const column = (title: string, figures: PeriodFigures): Column<(typeof parts)[number]> => ({
    title,
    isNumber: true,
    cell: (part) => money(part === 'lodging_revenue' ? figures[part] : figures.other_revenue[part]),
    total: money(figures.total_revenue),
  });
  const title = t(REPORT_WORDS.total_revenue);
  return (
    <Panel title={title}>
      <DataTable
        label={title}
        rows={parts}
        columns={[
          { title: t(TEXTS.part), cell: (part) => t(REPORT_WORDS[part]), total: t(REPORT_WORDS.total) },
          column(t(REPORT_WORDS.period), report),
          column(t(REPORT_WORDS.previous), report.previous),
        ]}
      />
    </Panel>
  );
}

function Nights({ report }: { report: Report }): ReactNode {
  const [t, { number }] = [useT(), useReportFormat()];
  const kinds = ['room_nights', 'available_nights', 'out_of_service_nights', 'unused_nights'] as const;
  const column = (title: string, figures: PeriodFigures): Column<(typeof kinds)[number]> => ({
    title,
    isNumber: true,
    cell: (kind) => number(figures[kind]),
  });
  return (
    <Panel title={t(TEXTS.stock)}>
      <DataTable
        label={t(TEXTS.stock)}
        rows={kinds}
        columns={[
          { title: t(TEXTS.figure), cell: (kind) => t(REPORT_WORDS[kind]) },
          column(t(REPORT_WORDS.period), report),
          column(t(REPORT_WORDS.previous), report.previous),
        ]}
      />
      <Text c="dimmed" size="sm">
        {t(TEXTS.meaning)}
      </Text>
    </Panel>
  );
}

export function RevenueView({ report }: { report: Report }): ReactNode {
  return (
    <>
      <Headlines report={report} />
      <Trends report={report} />
      <Breakdowns report={report} />
      <div className={panels.pair}>
        <AllRevenue report={report} />
        <Nights report={report} />
      </div>
      <StepTable report={report} />
    </>
  );
}
