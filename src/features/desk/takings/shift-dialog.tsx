import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import check from 'virtual:form/takingsShift';
import type { Shift } from '@contract/api/desk-takings';
import { addDays, type TimeOfDay, wallClock } from '@contract/dates';
import { FieldGrid } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { useProblem } from '@/components/form/problems';
import { AnyDayField } from '@/entities/desk/fields';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { serverNow } from '@/lib/server-time';

const TEXTS = {
  title: { ru: 'Выручка за смену', en: 'A shift’s takings' },
  day: { ru: 'День начала', en: 'Begins on' },
  from_time: { ru: 'Время начала', en: 'Begins at' },
  to_day: { ru: 'День окончания', en: 'Ends on' },
  to_time: { ru: 'Время окончания', en: 'Ends at' },
  show: { ru: 'Показать', en: 'Show' },
} satisfies Texts;

const USUAL_HANDOVER: TimeOfDay = '08:00';
const HALF_HOURS = Array.from(
  { length: 48 },
  (_, half) => `${String(half >> 1).padStart(2, '0')}:${half % 2 ? '30' : '00'}`,
);

function TimeSelect({ name }: { name: 'from_time' | 'to_time' }): ReactNode {
  const t = useT();
  const { input, meta } = useField<TimeOfDay, HTMLSelectElement>(name);
  const times = [...new Set([...HALF_HOURS, input.value])].sort();
  return <NativeSelect label={t(TEXTS[name])} data={times} {...input} error={useProblem(meta)} />;
}

interface ShiftDialogProps {
  shift: Shift;
  onChoose: (shift: Shift) => void;
  onClose: () => void;
}

export function ShiftDialog({ shift, onChoose, onClose }: ShiftDialogProps): ReactNode {
  const [t, { today, timezone }] = [useT(), useHotel()];
  const { from_time = USUAL_HANDOVER, to_time = from_time } = shift;
  // Before the handover, the shift that is on began yesterday.
  const isYesterdays = !shift.from_time && shift.day === today && wallClock(serverNow(), timezone).time < from_time;
  const day = isYesterdays ? addDays(today, -1) : shift.day;
  const { to_day = to_time > from_time ? day : addDays(day, 1) } = shift;

  async function show(typed: Shift): Promise<void> {
    // The server's refusal then stands at its field, with the times still there to correct.
    await api('GET /desk/takings', typed);
    onChoose(typed);
  }

  return (
    <FormDialog<Shift>
      title={t(TEXTS.title)}
      submitLabel={t(TEXTS.show)}
      check={check}
      initialValues={{ day, from_time, to_day, to_time }}
      onSubmit={show}
      onClose={onClose}
    >
      <FieldGrid>
        <AnyDayField name="day" label={t(TEXTS.day)} last={today} />
        <TimeSelect name="from_time" />
      </FieldGrid>
      <FieldGrid>
        <AnyDayField name="to_day" label={t(TEXTS.to_day)} />
        <TimeSelect name="to_time" />
      </FieldGrid>
    </FormDialog>
  );
}
