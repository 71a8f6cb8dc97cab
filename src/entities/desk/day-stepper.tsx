import { ActionIcon, Group } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays, type Day } from '@contract/dates';
import { useT, type Texts } from '@/i18n/translate';
import { DayInput } from './fields';

const TEXTS = {
  day: { ru: 'Дата', en: 'Date' },
  earlier: { ru: 'Раньше', en: 'Earlier' },
  later: { ru: 'Позже', en: 'Later' },
} satisfies Texts;

interface DayStepperProps {
  day: Day;
  /** In days. */
  step: number;
  last: Day;
  onChange: (day: Day) => void;
}

export function DayStepper({ day, step, last, onChange }: DayStepperProps): ReactNode {
  const t = useT();
  return (
    <Group gap={4} wrap="nowrap" data-no-print>
      <ActionIcon variant="subtle" aria-label={t(TEXTS.earlier)} onClick={() => onChange(addDays(day, -step))}>
        <ChevronLeft />
      </ActionIcon>
      <DayInput
        w="8rem"
        aria-label={t(TEXTS.day)}
        value={day}
        maxDate={last}
        onChange={(picked) => picked && onChange(picked)}
      />
      <ActionIcon
        variant="subtle"
        aria-label={t(TEXTS.later)}
        disabled={addDays(day, step) > last}
        onClick={() => onChange(addDays(day, step))}
      >
        <ChevronRight />
      </ActionIcon>
    </Group>
  );
}
