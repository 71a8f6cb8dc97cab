import { Checkbox, TextInput } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ImportPreview } from '@contract/api/imports';
import { DATE_ORDERS } from '@contract/read-day';
import { Choices } from '@/components/choices';
import { Panel } from '@/components/page';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { draft } from './draft';
import { Problems } from './findings';
import styles from './import.module.css';
import { ColumnMeanings, ValueMeanings } from './meanings';

const TEXTS = {
  whole: { ru: 'О файле', en: 'About the file' },
  sheet: { ru: 'На каком листе брони?', en: 'Which sheet has the bookings?' },
  date: { ru: 'Какая это дата: {sample}?', en: 'Which date is {sample}?' },
  dmy: { ru: 'сначала день', en: 'the day comes first' },
  mdy: { ru: 'сначала месяц', en: 'the month comes first' },
  source: { ru: 'Источник броней', en: 'Source of the bookings' },
  sourceHint: {
    ru: 'Для строк, где он не указан. Можно оставить пустым',
    en: 'Optional. Used for rows that give no source',
  },
  prepaid: { ru: 'Эти брони уже оплачены', en: 'These bookings are already paid' },
  prepaidHint: {
    ru: 'В файле нет суммы оплаты. Без отметки гостя попросят оплатить проживание',
    en: 'The file does not say what is paid. Without this, guests will be asked to pay',
  },
  contacts: { ru: 'Пропускать неверные телефоны и адреса почты', en: 'Leave out phones and emails that are wrong' },
  contactsHint: { ru: 'Сами брони загрузятся', en: 'The bookings themselves are imported' },
} satisfies Texts;

const WholeFile = observer(function WholeFile({ preview }: { preview: ImportPreview }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { choices } = draft;
  const { dates, sheets } = preview;
  const [sheet, order] = [preview.sheet, choices.date_order ?? dates?.order];
  return (
    <Panel title={t(TEXTS.whole)}>
      {(sheets.length > 1 || sheet === null) && (
        <div className={styles.question} data-open={sheet === null || undefined}>
          <Choices
            label={t(TEXTS.sheet)}
            look="pills"
            options={sheets.map((value) => ({ value, label: value }))}
            value={choices.sheet ?? sheet}
            onChange={(value) => draft.choose({ sheet: value })}
          />
        </div>
      )}
      {dates && (
        <div className={styles.question} data-open={!order || undefined}>
          <Choices
            label={t(TEXTS.date, { sample: dates.sample })}
            options={DATE_ORDERS.map((value) => ({
              value,
              label: format.day(dates[value], { day: 'numeric', month: 'long', year: 'numeric' }),
              hint: t(TEXTS[value]),
            }))}
            value={order}
            onChange={(value) => draft.choose({ date_order: value })}
          />
        </div>
      )}
      <TextInput
        key={preview.source}
        label={t(TEXTS.source)}
        description={t(TEXTS.sourceHint)}
        maxLength={80}
        defaultValue={choices.source ?? preview.source}
        onBlur={({ currentTarget: { value } }) =>
          value !== (choices.source ?? preview.source) && draft.choose({ source: value })
        }
      />
      {preview.is_prepaid !== null && (
        <Checkbox
          label={t(TEXTS.prepaid)}
          description={t(TEXTS.prepaidHint)}
          checked={choices.is_prepaid ?? preview.is_prepaid}
          onChange={({ currentTarget }) => draft.choose({ is_prepaid: currentTarget.checked })}
        />
      )}
      {preview.skips_bad_contacts !== null && (
        <Checkbox
          label={t(TEXTS.contacts)}
          description={t(TEXTS.contactsHint)}
          checked={choices.skips_bad_contacts ?? preview.skips_bad_contacts}
          onChange={({ currentTarget }) => draft.choose({ skips_bad_contacts: currentTarget.checked })}
        />
      )}
    </Panel>
  );
});

/** How the file was understood, with every part open to correction. */
export function ReadingStep({ preview, isChecking }: { preview: ImportPreview; isChecking: boolean }): ReactNode {
  return (
    <>
      <Problems preview={preview} />
      <div className={styles.halves}>
        <ColumnMeanings preview={preview} isChecking={isChecking} />
        <div className={styles.half}>
          <ValueMeanings preview={preview} isChecking={isChecking} />
          <WholeFile preview={preview} />
        </div>
      </div>
    </>
  );
}
