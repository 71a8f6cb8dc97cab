import { ActionIcon } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, type Day } from '@contract/dates';
import { ReadBox } from '@/components/form/read-box';
import { useDayReader } from '@/components/form/read-fields';
import { type Texts, useT } from '@/i18n/translate';
import { CalendarButton, withCalendar } from './calendar-button';
import styles from './day-stepper.module.css';

const TEXTS = {
  day: { ru: 'Дата', en: 'Date' },
  earlier: { ru: 'Раньше', en: 'Earlier' },
  later: { ru: 'Позже', en: 'Later' },
} satisfies Texts;

interface DayStepperProps {
  day: Day;
  /** In days. */
  step: number;
  first?: Day;
  last: Day;
  onChange: (day: Day) => void;
  /** For a dialog, which must not save `day` while the box holds something else that cannot be read. */
  onUnread?: (isUnread: boolean) => void;
}

export function DayStepper({ day, step, first, last, onChange, onUnread }: DayStepperProps): ReactNode {
  const t = useT();
  const { reader, placeholder } = useDayReader({ lies: first ? 'ahead' : 'near', first, last });
  // `asked` lists the days sent to the page. They may come back as `day` late, and must not overwrite newer typing.
  const [box, setBox] = useState({ held: day, day, asked: [] as Day[], isLeft: false });
  if (box.day !== day)
    setBox({
      ...box,
      day,
      held: box.asked.includes(day) ? box.held : day,
      asked: box.asked.slice(box.asked.indexOf(day) + 1),
    });
  const { problem } = reader.read(box.held);

  function take(held: string): void {
    const { value } = reader.read(held);
    setBox({
      held,
      day,
      asked: value === undefined || value === day ? box.asked : [...box.asked, value],
      isLeft: false,
    });
    onUnread?.(value === undefined);
    if (value !== undefined) onChange(value);
  }
  const leave = (): void => setBox({ ...box, isLeft: true });

  return (
    <div className={styles.stepper} data-in-heading={onUnread ? undefined : ''} data-no-print>
      <ActionIcon
        variant="subtle"
        data-repeatable
        aria-label={t(TEXTS.earlier)}
        disabled={first !== undefined && addDays(day, -step) < first}
        onClick={() => take(addDays(day, -step))}
      >
        <ChevronLeft />
      </ActionIcon>
      <ReadBox
        reader={reader}
        placeholder={placeholder}
        aria-label={t(TEXTS.day)}
        held={box.held}
        error={box.isLeft && problem && t(problem)}
        onChange={take}
        onBlur={leave}
        onKeyDown={({ key }) => key === 'Enter' && leave()}
        {...withCalendar(<CalendarButton day={day} first={first} last={last} onPick={take} />)}
      />
      <ActionIcon
        variant="subtle"
        data-repeatable
        aria-label={t(TEXTS.later)}
        disabled={addDays(day, step) > last}
        onClick={() => take(addDays(day, step))}
      >
        <ChevronRight />
      </ActionIcon>
    </div>
  );
}
