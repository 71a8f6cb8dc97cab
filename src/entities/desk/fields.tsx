import { DateInput, type DateInputProps } from '@mantine/dates';
import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/ru';
import { useState, type ReactNode } from 'react';
import { useField } from 'react-final-form';
import { isDay, type Day } from '@contract/dates';
import { KOPECKS_PER_ROUBLE, toKopecks, type Kopecks } from '@contract/money';
import { FieldGrid, TextField } from '@/components/form/fields';
import fieldStyles from '@/components/form/fields.module.css';
import { useProblem } from '@/components/form/problems';
import { TextBox } from '@/components/form/text-box';
import { useLanguage, useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  reason: { ru: 'Причина', en: 'Reason' },
  from: { ru: 'Первая ночь', en: 'First night' },
  to: { ru: 'Последняя ночь', en: 'Last night' },
  pattern: { ru: 'дд.мм.гггг', en: 'dd.mm.yyyy' },
  previous: { ru: 'Предыдущий месяц', en: 'Previous month' },
  next: { ru: 'Следующий месяц', en: 'Next month' },
} satisfies Texts;

const roomForError = { root: fieldStyles.field, error: fieldStyles.error };

function parseDay(typed: string): Day | null {
  const [, day = '', month = '', year] = /^(\d{1,2})[./-](\d{1,2})[./-](\d{4})$/.exec(typed.trim()) ?? [];
  const parsed = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(parsed) ? parsed : null;
}

/** A day that is typed or picked. */
export function DayInput(props: DateInputProps): ReactNode {
  const t = useT();
  return (
    <DateInput
      size="md"
      locale={useLanguage()}
      valueFormat="DD.MM.YYYY"
      placeholder={t(TEXTS.pattern)}
      dateParser={parseDay}
      ariaLabels={{ previousMonth: t(TEXTS.previous), nextMonth: t(TEXTS.next) }}
      {...props}
    />
  );
}

export function DayField({ name, ...props }: DateInputProps & { name: string }): ReactNode {
  const { input, meta } = useField<Day>(name);
  return (
    <DayInput
      classNames={roomForError}
      {...props}
      value={input.value || null}
      error={useProblem(meta)}
      onChange={(day) => input.onChange(day ?? undefined)}
      onBlur={() => input.onBlur()}
    />
  );
}

export function NightRangeFields(): ReactNode {
  const t = useT();
  const { today, night_in_progress } = useHotel();
  const first = night_in_progress ?? today;
  const from = useField<Day>('from').input.value;
  return (
    <FieldGrid>
      <DayField name="from" label={t(TEXTS.from)} minDate={first} />
      <DayField name="to" label={t(TEXTS.to)} minDate={from || first} />
    </FieldGrid>
  );
}

export function ReasonField(): ReactNode {
  return <TextField name="reason" label={useT()(TEXTS.reason)} autoComplete="off" data-autofocus />;
}

const ROUBLES_SO_FAR = /^\d{0,8}([.,]\d{0,2})?$/;

/** Typed in roubles, and held by the form in kopecks. */
export function MoneyField({ name, label }: { name: string; label: string }): ReactNode {
  const { input, meta } = useField<Kopecks | ''>(name);
  const point = useLanguage() === 'ru' ? ',' : '.';
  const [last, setLast] = useState({ text: '', value: '' as Kopecks | '' });
  // What is shown is always what will be sent, even if the form has put another sum here.
  const typed =
    input.value === last.value
      ? last.text
      : input.value === ''
        ? ''
        : (input.value / KOPECKS_PER_ROUBLE).toFixed(2).replace('.00', '').replace('.', point);

  function change(text: string): void {
    const roubles = text.replace(/[\s₽]/g, '');
    if (!ROUBLES_SO_FAR.test(roubles)) return;
    const value = /\d/.test(roubles) ? toKopecks(Number(roubles.replace(',', '.'))) : undefined;
    setLast({ text: roubles, value: value ?? '' });
    input.onChange(value);
  }

  return (
    <TextBox
      classNames={roomForError}
      label={label}
      inputMode="decimal"
      autoComplete="off"
      rightSection="₽"
      data-autofocus
      value={typed}
      error={useProblem(meta)}
      onChange={change}
      onBlur={() => input.onBlur()}
    />
  );
}
