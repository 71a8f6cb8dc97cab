import { Button } from '@mantine/core';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '@contract/language';
import type { Period } from '@contract/periods';
import { REPORT_WORDS } from '@contract/report-words';
import { Choices } from '@/components/choices';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { saveWorkbook } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { BreakfastsView } from './breakfasts-view';
import { DebtsView } from './debts-view';
import { PeriodPicker } from './period-picker';
import styles from './reports.module.css';
import { RevenueView } from './revenue-view';
import { TaxView } from './tax-view';
import { useReportChoice, type View, VIEWS } from './use-report-choice';
import { useReportFormat } from './use-report-format';

const TEXTS = {
  title: { ru: 'Отчёты', en: 'Reports' },
  which: { ru: 'Отчёт', en: 'Report' },
  download: { ru: 'Выгрузить в Excel', en: 'Export to Excel' },
  print: { ru: 'Распечатать', en: 'Print' },
} satisfies Texts;

const VIEW_NAMES: Record<View, Text> = {
  revenue: { ru: 'Загрузка и выручка', en: 'Occupancy and revenue' },
  tax: REPORT_WORDS.tourist_tax,
  debts: REPORT_WORDS.debts,
  breakfasts: REPORT_WORDS.breakfasts,
};

function Copies({ period }: { period: Period }): ReactNode {
  const t = useT();
  const save = useAction(async () => saveWorkbook(await api('GET /desk/report/xlsx', period)));
  return (
    <>
      <Button variant="default" leftSection={<Printer size={18} />} data-no-print onClick={() => print()}>
        {t(TEXTS.print)}
      </Button>
      <Button leftSection={<Download size={18} />} data-no-print loading={save.isBusy} onClick={() => save.run()}>
        {t(TEXTS.download)}
      </Button>
    </>
  );
}

export function ReportsPage(): ReactNode {
  const [t, format, { name }] = [useT(), useReportFormat(), useHotel()];
  const { view, period, choose } = useReportChoice();
  const hasPeriod = view === 'revenue' || view === 'tax';
  // Not live: every booking would have each open desk add up its whole period again.
  const reply = useApi('GET /desk/report', hasPeriod ? period : null, { quiet: true });
  return (
    <Page
      title={t(TEXTS.title)}
      lead={hasPeriod && period.from <= period.to ? `${name} · ${format.period(period)}` : name}
      actions={!isKiosk && <Copies period={period} />}
    >
      <div className={styles.bar} data-no-print>
        <Choices
          look="pills"
          label={t(TEXTS.which)}
          hideLabel
          options={VIEWS.map((value) => ({ value, label: t(VIEW_NAMES[value]) }))}
          value={view}
          onChange={(value) => choose({ view: value })}
        />
        {hasPeriod && <PeriodPicker period={period} onChange={choose} />}
      </div>
      {view === 'revenue' && <Loaded reply={reply}>{(report) => <RevenueView report={report} />}</Loaded>}
      {view === 'tax' && <Loaded reply={reply}>{(report) => <TaxView report={report} />}</Loaded>}
      {view === 'debts' && <DebtsView />}
      {view === 'breakfasts' && <BreakfastsView />}
    </Page>
  );
}
