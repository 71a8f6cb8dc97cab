import loadable from '@loadable/component';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '@/components/page';
import { Empty, Loading } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import type { TrendChartProps } from './trend-chart';
import styles from './reports.module.css';
import { useReportFormat } from './use-report-format';

const TEXTS = {
  noChart: { ru: 'График не загрузился', en: 'The chart did not load' },
  reload: {
    ru: 'Обновите страницу. Все цифры есть в таблицах ниже.',
    en: 'Reload the page. Every figure is in the tables below.',
  },
} satisfies Texts;

function NoChart(): ReactNode {
  const t = useT();
  return <Empty icon={ChartColumn} title={t(TEXTS.noChart)} hint={t(TEXTS.reload)} />;
}

// The library is large, so only this page loads it. After an update of the server its file is gone, and the page goes on.
const TrendChart = loadable<TrendChartProps>(
  async () => {
    try {
      return (await import('./trend-chart')).TrendChart;
    } catch {
      return NoChart;
    }
  },
  { fallback: <Loading /> },
);

export function TrendPanel({
  report,
  measure,
  title,
  actions,
}: Omit<TrendChartProps, 'label'> & { title: string; actions?: ReactNode }): ReactNode {
  const format = useReportFormat();
  return (
    <Panel title={title} actions={actions} className={styles.trend}>
      <div className={styles.chart}>
        <TrendChart report={report} measure={measure} label={title} />
      </div>
      <ul className={styles.legend}>
        <li>{format.period(report)}</li>
        <li>{format.period(report.previous)}</li>
      </ul>
    </Panel>
  );
}
