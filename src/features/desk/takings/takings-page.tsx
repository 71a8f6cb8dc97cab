import { Button } from '@mantine/core';
import { Clock, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Takings } from '@contract/api/desk-takings';
import { addDays, type Day, daysBetween, isDay } from '@contract/dates';
import { Choices } from '@/components/choices';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { DayStepper } from '@/entities/desk/day-stepper';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { ShiftDialog } from './shift-dialog';
import { TakingsSheet } from './takings-sheet';
import { useShift } from './use-shift';

const TEXTS = {
  ofDay: { ru: 'Выручка за день', en: 'The day’s takings' },
  ofShift: { ru: 'Выручка за смену', en: 'The shift’s takings' },
  shift: { ru: 'Смена', en: 'A shift' },
  wholeDay: { ru: 'Весь день', en: 'The whole day' },
  print: { ru: 'Распечатать', en: 'Print' },
  whose: { ru: 'Чья выручка', en: 'Taken by' },
  everyone: { ru: 'Все', en: 'Everyone' },
} satisfies Texts;

const EVERYONE = 0;

function StaffChoice(props: {
  staff: Takings['staff'];
  staffId?: number;
  onChange: (staffId?: number) => void;
}): ReactNode {
  const { staff, staffId, onChange } = props;
  const t = useT();
  if (staff.length < 2 && staffId === undefined) return null;
  return (
    <div data-no-print>
      <Choices
        look="pills"
        label={t(TEXTS.whose)}
        hideLabel
        options={[
          { value: EVERYONE, label: t(TEXTS.everyone) },
          ...staff.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={staffId ?? EVERYONE}
        onChange={(id) => onChange(id === EVERYONE ? undefined : id)}
      />
    </div>
  );
}

export function TakingsPage(): ReactNode {
  const [t, format, { today, name }] = [useT(), useFormat(), useHotel()];
  const [shift, choose] = useShift();
  const [isChoosing, setChoosing] = useState(false);
  const reply = useApi('GET /desk/takings', shift, { live: ['booking', 'order', 'money'], quiet: true });
  const { day, to_day, staff_id } = shift;
  const isShift = [shift.from_time, to_day, shift.to_time].some(Boolean);
  const { data } = reply;

  // On another day the shift keeps its hours, but the filter by member of staff is cleared.
  const moveTo = (next: Day): void =>
    choose({
      ...shift,
      day: next,
      to_day: to_day && isDay(to_day) ? addDays(to_day, daysBetween(day, next)) : undefined,
      staff_id: undefined,
    });
  const when =
    isShift && data
      ? `${format.instant(data.starts_at)} – ${format.instant(data.ends_at)}`
      : format.day(day, { dateStyle: 'long' });
  const whose = data?.staff.find(({ id }) => id === staff_id)?.name;
  const actions = (
    <>
      <DayStepper day={day} step={1} last={today} onChange={moveTo} />
      <Button variant="default" leftSection={<Clock size={18} />} data-no-print onClick={() => setChoosing(true)}>
        {t(TEXTS.shift)}
      </Button>
      {isShift && (
        <Button variant="default" data-no-print onClick={() => choose({ day })}>
          {t(TEXTS.wholeDay)}
        </Button>
      )}
      <Button leftSection={<Printer size={18} />} data-no-print onClick={() => print()}>
        {t(TEXTS.print)}
      </Button>
    </>
  );
  return (
    <Page
      title={t(isShift ? TEXTS.ofShift : TEXTS.ofDay)}
      lead={[name, when, whose].filter(Boolean).join(' · ')}
      actions={actions}
    >
      <Loaded reply={reply}>
        {(takings) => (
          <>
            <StaffChoice
              staff={takings.staff}
              staffId={staff_id}
              onChange={(id) => choose({ ...shift, staff_id: id })}
            />
            <TakingsSheet takings={takings} />
          </>
        )}
      </Loaded>
      {isChoosing && <ShiftDialog shift={shift} onChoose={choose} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
