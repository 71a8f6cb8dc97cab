import { Text } from '@mantine/core';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PeriodFigures, Report, TaxMonth } from '@contract/api/desk-reports';
import type { Text as Words } from '@contract/language';
import { sum } from '@contract/money';
import { REPORT_WORDS } from '@contract/report-words';
import { EXEMPTION_NAMES } from '@contract/tax-exemptions';
import { Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { type Column, DataTable } from '@/entities/desk/data-table';
import { Figures } from '@/entities/desk/figures';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './reports.module.css';
import { useReportFormat } from './use-report-format';

const TEXTS = {
  none: { ru: 'За этот период налога нет', en: 'There is no tax for this period' },
  why: {
    ru: 'Либо ничего не продано, либо у отеля не указана ставка на эти ночи.',
    en: 'Either nothing is sold, or the hotel has no rate for these nights.',
  },
  was: { ru: 'было\u00a0{value}', en: 'was\u00a0{value}' },
  liableNights: { ru: 'Облагается ночей', en: 'Nights taxed' },
  minimum: { ru: 'не меньше {sum} за ночь', en: 'at least {sum} a night' },
  noExemptions: { ru: 'Гостей со льготой не было', en: 'No guest was exempt' },
  meaning: {
    ru: 'База — стоимость проживания без НДС и самого налога. Если налог по ставке меньше минимального, за ночь берётся минимальный. Будущие ночи считаются по действующим броням.',
    en: 'The taxable amount is the price of the room, less VAT and the tax itself. If the rate gives less than the minimum for a night, the minimum is due. Nights still ahead count as booked.',
  },
} satisfies Texts;

const totalOf = ({ tax_by_month }: PeriodFigures, part: (month: TaxMonth) => number): number =>
  sum(tax_by_month.map(part));

function Months({ report }: { report: Report }): ReactNode {
  const [t, { money, count }, format] = [useT(), useFormat(), useReportFormat()];
  const added = (
    title: string,
    part: (month: TaxMonth) => number,
    show: (value: number) => string,
  ): Column<TaxMonth> => ({
    title,
    isNumber: true,
    cell: (month) => show(part(month)),
    total: show(totalOf(report, part)),
  });
  const share = (title: string, way: 'by_rate' | 'by_minimum'): Column<TaxMonth> => ({
    ...added(title, (month) => month[way].tax, money),
    cell: (month) => (
      <>
        {money(month[way].tax)}
        <small>{count('nights', month[way].nights)}</small>
      </>
    ),
  });
  const rate = (month: TaxMonth): ReactNode => (
    <>
      {format.percent(month.percent)}
      <small>{t(TEXTS.minimum, { sum: money(month.minimum_per_night) })}</small>
    </>
  );
  return (
    <Panel title={t(REPORT_WORDS.byMonth)}>
      <DataTable
        label={t(REPORT_WORDS.tourist_tax)}
        rows={report.tax_by_month}
        columns={[
          { title: t(REPORT_WORDS.month), cell: ({ month }) => format.month(month), total: t(REPORT_WORDS.total) },
          { title: t(REPORT_WORDS.rate), cell: rate },
          added(t(REPORT_WORDS.nights), ({ nights }) => nights, format.number),
          added(t(REPORT_WORDS.base), ({ base }) => base, money),
          share(t(REPORT_WORDS.byRate), 'by_rate'),
          share(t(REPORT_WORDS.byMinimum), 'by_minimum'),
          added(t(REPORT_WORDS.tax), ({ tax }) => tax, money),
        ]}
      />
      <Text c="dimmed" size="sm">
        {t(TEXTS.meaning)}
      </Text>
    </Panel>
  );
}

function Exemptions({ report }: { report: Report }): ReactNode {
  const [t, { money }, format] = [useT(), useFormat(), useReportFormat()];
  const rows = report.tax_by_month.flatMap(({ month, percent, exempt }) =>
    exempt.map((row) => ({ ...row, month, percent })),
  );
  return (
    <Panel title={t(REPORT_WORDS.exemptions)}>
      {rows.length === 0 ? (
        <Text c="dimmed">{t(TEXTS.noExemptions)}</Text>
      ) : (
        <DataTable
          label={t(REPORT_WORDS.exemptions)}
          rows={rows}
          columns={[
            { title: t(REPORT_WORDS.month), cell: ({ month }) => format.month(month) },
            { title: t(REPORT_WORDS.rate), cell: ({ percent }) => format.percent(percent) },
            { title: t(REPORT_WORDS.exemption), cell: ({ exemption }) => t(EXEMPTION_NAMES[exemption]) },
            { title: t(REPORT_WORDS.nights), isNumber: true, cell: ({ nights }) => format.number(nights) },
            { title: t(REPORT_WORDS.exemptSum), isNumber: true, cell: ({ base }) => money(base) },
          ]}
        />
      )}
    </Panel>
  );
}

export function TaxView({ report }: { report: Report }): ReactNode {
  const [t, { money }, { number }] = [useT(), useFormat(), useReportFormat()];
  if (report.tax_by_month.length === 0) return <Empty icon={Landmark} title={t(TEXTS.none)} hint={t(TEXTS.why)} />;
  const figures = (
    [
      [REPORT_WORDS.tax, ({ tax }) => tax, money],
      [REPORT_WORDS.base, ({ base }) => base, money],
      [TEXTS.liableNights, ({ nights }) => nights, number],
      [REPORT_WORDS.exemptSum, ({ exempt }) => sum(exempt.map(({ base }) => base)), money],
    ] satisfies [Words, (month: TaxMonth) => number, (value: number) => string][]
  ).map(([label, part, show]) => ({
    label: t(label),
    value: show(totalOf(report, part)),
    hint: t(TEXTS.was, { value: show(totalOf(report.previous, part)) }),
  }));
  return (
    <>
      <div className={styles.headlines}>
        <Figures figures={figures} />
      </div>
      <Months report={report} />
      <Exemptions report={report} />
    </>
  );
}
