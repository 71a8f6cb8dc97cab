import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import { type Day, isDay } from '@contract/dates';
import { FieldGrid, TextField } from '@/components/form/fields';
import { DayField, type DayLimits } from '@/components/form/read-fields';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { CalendarButton, withCalendar } from './calendar-button';

const TEXTS = {
  reason: { ru: 'Причина', en: 'Reason' },
  from: { ru: 'Первая ночь', en: 'First night' },
  to: { ru: 'Последняя ночь', en: 'Last night' },
} satisfies Texts;

function NightField({ name, earliest }: { name: 'from' | 'to'; earliest: Day }): ReactNode {
  const t = useT();
  const { today, night_in_progress } = useHotel();
  const { input } = useField<Day>(name);
  return (
    <DayField
      name={name}
      label={t(TEXTS[name])}
      lies="ahead"
      first={night_in_progress ?? today}
      {...withCalendar(<CalendarButton day={input.value} first={earliest} onPick={input.onChange} />)}
    />
  );
}

/** A day that may be long past, typed or picked from a calendar. */
export function AnyDayField({
  name,
  label,
  ...limits
}: { name: string; label: string } & Omit<DayLimits, 'lies'>): ReactNode {
  const { input } = useField<Day>(name);
  return (
    <DayField
      name={name}
      label={label}
      lies="near"
      {...limits}
      {...withCalendar(<CalendarButton day={input.value} {...limits} onPick={input.onChange} />)}
    />
  );
}

export function NightRangeFields(): ReactNode {
  const { today, night_in_progress } = useHotel();
  const first = night_in_progress ?? today;
  const from = useField<Day>('from').input.value;
  return (
    <FieldGrid>
      <NightField name="from" earliest={first} />
      <NightField name="to" earliest={isDay(from) ? from : first} />
    </FieldGrid>
  );
}

export function ReasonField(): ReactNode {
  return <TextField name="reason" label={useT()(TEXTS.reason)} autoComplete="off" data-autofocus />;
}
