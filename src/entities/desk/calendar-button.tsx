import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/ru';
import { ActionIcon, Popover } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, isDay } from '@contract/dates';
import type { TextBoxProps } from '@/components/form/text-box';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';

const TEXTS = {
  open: { ru: 'Открыть календарь', en: 'Open the calendar' },
  previous: { ru: 'Предыдущий месяц', en: 'Previous month' },
  next: { ru: 'Следующий месяц', en: 'Next month' },
} satisfies Texts;

interface CalendarButtonProps {
  /** The input's value, which may not be a valid date. */
  day: string;
  first?: Day;
  last?: Day;
  onPick: (day: Day) => void;
}

/** Picks the day of a date's box from a month. */
export function CalendarButton({ day, first, last, onPick }: CalendarButtonProps): ReactNode {
  const [t, language, { today }] = [useT(), useLanguage(), useHotel()];
  const [isOpen, setOpen] = useState(false);
  const chosen = isDay(day) ? day : null;

  function pick(picked: Day | null): void {
    if (picked) onPick(picked);
    setOpen(false);
  }

  return (
    <Popover opened={isOpen} onChange={setOpen} position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.open)} onClick={() => setOpen(!isOpen)}>
          <CalendarDays />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown data-repeatable>
        <DatePicker
          size="md"
          locale={language}
          value={chosen}
          defaultDate={chosen ?? first ?? today}
          minDate={first}
          maxDate={last}
          ariaLabels={{ previousMonth: t(TEXTS.previous), nextMonth: t(TEXTS.next) }}
          getDayProps={() => ({ mod: 'closes' })}
          // Escape then closes the calendar alone, and not the dialog under it.
          __stopPropagation
          onChange={pick}
        />
      </Popover.Dropdown>
    </Popover>
  );
}

export function withCalendar(
  button: ReactNode,
): Pick<TextBoxProps, 'rightSection' | 'rightSectionWidth' | 'rightSectionPointerEvents'> {
  return { rightSection: button, rightSectionWidth: 'calc(var(--target) + 2px)', rightSectionPointerEvents: 'auto' };
}
