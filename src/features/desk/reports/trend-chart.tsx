import '@mantine/charts/styles.layer.css';
import { CompositeChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import type { Report } from '@contract/api/desk-reports';
import { LOCALES } from '@contract/language';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { useFormat } from '@/i18n/format';
import { useLanguage } from '@/i18n/translate';
import styles from './reports.module.css';
import { goesByMonth, type Step, stepsOf } from './trend';
import { type Measure, useReportFormat } from './use-report-format';

/** More would be thinner than the gaps between them. */
const MOST_BARS = 100;
/** With no revenue the axis would count single kopecks, and every mark would read 0. */
const EMPTY_SCALE = 10_000 * KOPECKS_PER_ROUBLE;

export interface TrendChartProps {
  report: Report;
  measure: Measure;
  label: string;
}

/** One figure through the period, with the period before as a line over it, step for step. */
export function TrendChart({ report, measure, label }: TrendChartProps): ReactNode {
  const [language, { day }, format] = [useLanguage(), useFormat(), useReportFormat()];
  const byMonth = goesByMonth(report);
  const [steps, earlier] = [stepsOf(report, byMonth), stepsOf(report.previous, byMonth)];
  const data = steps.map((step, index) => ({ day: step.day, now: step[measure], before: earlier[index]?.[measure] }));
  const isEmpty = data.every(({ now, before }) => !now && !before);
  const tick = (value: number): string =>
    measure === 'occupancy'
      ? format.percent(value)
      : (value / KOPECKS_PER_ROUBLE).toLocaleString(LOCALES[language], {
          notation: 'compact',
          maximumFractionDigits: 1,
        });

  function tooltip({ label: shown }: { label?: string | number }): ReactNode {
    const index = steps.findIndex((step) => step.day === shown);
    const line = (step: Step | undefined): ReactNode =>
      step && (
        <p>
          {byMonth
            ? format.month(step.day.slice(0, 7))
            : day(step.day, { weekday: 'short', day: 'numeric', month: 'long' })}
          <b>{format.measure(measure, step[measure])}</b>
        </p>
      );
    return (
      <div className={styles.tooltip}>
        {line(steps[index])}
        {line(earlier[index])}
      </div>
    );
  }

  return (
    <CompositeChart
      h="100%"
      data={data}
      dataKey="day"
      series={[
        { name: 'now', color: 'var(--brand)', type: steps.length > MOST_BARS ? 'area' : 'bar' },
        { name: 'before', color: 'var(--earlier)', type: 'line' },
      ]}
      curveType="linear"
      withDots={steps.length === 1}
      maxBarWidth={48}
      tickLine="none"
      gridColor="var(--line)"
      textColor="var(--muted)"
      barProps={{ radius: [3, 3, 0, 0] }}
      xAxisProps={{
        tickFormatter: (shown: string) => day(shown, byMonth ? { month: 'short' } : { day: 'numeric', month: 'short' }),
        minTickGap: 24,
      }}
      yAxisProps={{
        tickFormatter: tick,
        width: 76,
        allowDecimals: false,
        domain: measure === 'occupancy' ? [0, 100] : isEmpty ? [0, EMPTY_SCALE] : undefined,
      }}
      tooltipProps={{ content: tooltip }}
      composedChartProps={{ title: label, margin: { top: 10 } }}
    />
  );
}
