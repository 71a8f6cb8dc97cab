import { ActionIcon } from '@mantine/core';
import { CalendarX, ChevronLeft, ChevronRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import type { Times } from '@contract/api/orders-catalog';
import { type Day, MINUTE_MS, type TimeOfDay } from '@contract/dates';
import { Choices } from '@/components/choices';
import { Empty, Loaded } from '@/components/states';
import type { Draft } from './draft';
import { useWhen } from './use-when';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './time-picker.module.css';

const TEXTS = {
  day: { ru: 'Дата', en: 'Date' },
  earlier: { ru: 'Предыдущие дни', en: 'Earlier days' },
  later: { ru: 'Следующие дни', en: 'Later days' },
  time: { ru: 'Время', en: 'Time' },
  part: { ru: 'Время суток', en: 'Part of the day' },
  night: { ru: 'Ночь', en: 'Night' },
  morning: { ru: 'Утро', en: 'Morning' },
  afternoon: { ru: 'День', en: 'Afternoon' },
  evening: { ru: 'Вечер', en: 'Evening' },
  full: { ru: 'В этот день свободного времени нет', en: 'No times are available on this day' },
  fullHint: {
    ru: 'Выберите другой день или спросите у администратора.',
    en: 'Choose another day, or ask at reception.',
  },
} satisfies Texts;

const PARTS = ['night', 'morning', 'afternoon', 'evening'] as const;
type Part = (typeof PARTS)[number];
const partOf = (time: TimeOfDay): Part => PARTS[Math.floor(Number(time.slice(0, 2)) / 6)] ?? 'evening';
/** With more than this, the times are shown one part of the day at once. */
const MAX_TIMES_SHOWN = 28;

interface DayStripProps {
  days: Times['days'];
  value: Day;
  onChange: (day: Day) => void;
}

function DayStrip({ days, value, onChange }: DayStripProps): ReactNode {
  const [t, format, when, name] = [useT(), useFormat(), useWhen(), useId()];
  const strip = useRef<HTMLDivElement>(null);
  const turn = (pages: number): void =>
    strip.current?.scrollBy({ left: pages * strip.current.clientWidth * 0.8, behavior: 'smooth' });

  // Only the strip moves: `scrollIntoView` would take the page with it.
  useLayoutEffect(() => {
    const [list, day] = [strip.current, strip.current?.querySelector<HTMLElement>(`[data-day="${value}"]`)];
    if (!list || !day) return;
    const left = day.offsetLeft - list.scrollLeft;
    if (left < 0 || left + day.offsetWidth > list.clientWidth) list.scrollLeft = day.offsetLeft - day.offsetWidth;
  }, [value]);

  return (
    <div className={styles.strip} data-repeatable>
      <ActionIcon variant="subtle" radius="xl" aria-label={t(TEXTS.earlier)} onClick={() => turn(-1)}>
        <ChevronLeft />
      </ActionIcon>
      <div ref={strip} role="radiogroup" aria-label={t(TEXTS.day)} className={styles.days}>
        {days.map(({ date, free }) => (
          <label key={date} className={styles.option} data-day={date}>
            <input
              type="radio"
              className="covering-input"
              name={name}
              aria-label={format.day(date, { weekday: 'long', day: 'numeric', month: 'long' })}
              checked={date === value}
              disabled={!free}
              onChange={() => onChange(date)}
            />
            <small>{when.nearDay(date) ?? format.day(date, { weekday: 'short' })}</small>
            <strong>{Number(date.slice(8))}</strong>
            <small>{format.day(date, { day: 'numeric', month: 'short' }).replace(/^\d+\s/, '')}</small>
          </label>
        ))}
      </div>
      <ActionIcon variant="subtle" radius="xl" aria-label={t(TEXTS.later)} onClick={() => turn(1)}>
        <ChevronRight />
      </ActionIcon>
    </div>
  );
}

interface TimeGridProps {
  times: TimeOfDay[];
  value: TimeOfDay | undefined;
  onChange: (time: TimeOfDay) => void;
}

function TimeGrid({ times, value, onChange }: TimeGridProps): ReactNode {
  const [t, name] = [useT(), useId()];
  const [opened, setOpened] = useState<{ part: Part; value: TimeOfDay | undefined } | null>(null);
  if (times.length === 0) return <Empty icon={CalendarX} title={t(TEXTS.full)} hint={t(TEXTS.fullHint)} />;

  const parts = PARTS.filter((part) => times.some((time) => partOf(time) === part));
  const wanted = opened && opened.value === value ? opened.part : value && partOf(value);
  const part = parts.find((each) => each === wanted) ?? parts.find((each) => each !== 'night') ?? 'night';
  const isSplit = times.length > MAX_TIMES_SHOWN;
  return (
    <>
      {isSplit && (
        <Choices
          label={t(TEXTS.part)}
          hideLabel
          look="pills"
          value={part}
          options={parts.map((each) => ({ value: each, label: t(TEXTS[each]) }))}
          onChange={(chosen) => setOpened({ part: chosen, value })}
        />
      )}
      <div role="radiogroup" aria-label={t(TEXTS.time)} className={styles.times}>
        {times
          .filter((time) => !isSplit || partOf(time) === part)
          .map((time) => (
            <label key={time} className={styles.option}>
              <input
                type="radio"
                className="covering-input"
                name={name}
                checked={time === value}
                onChange={() => onChange(time)}
              />
              {time}
            </label>
          ))}
      </div>
    </>
  );
}

/** A strip of days, and the times that are really free on the chosen one. */
export const TimePicker = observer(function TimePicker({ draft }: { draft: Draft }): ReactNode {
  const { kind, items, changing, forRoom, choices } = draft;
  const asked = { kind, item: kind === 'food' ? undefined : items[0]?.id, date: choices.date, order: changing?.id };
  const call = forRoom ? 'GET /desk/orders/times' : 'GET /orders/times';
  const reply = useApi(call, asked, { quiet: true, keepPreviousData: true, refreshInterval: MINUTE_MS });
  return (
    <Loaded reply={reply}>
      {({ days, date, times }) => (
        <>
          <DayStrip
            days={days}
            value={choices.date ?? date}
            onChange={(day) => draft.choose({ date: day, time: undefined })}
          />
          {/* Until the new day's times arrive, the old ones stay in place but cannot be chosen. */}
          <div className={styles.grid} inert={date !== (choices.date ?? date)}>
            <TimeGrid times={times} value={choices.time} onChange={(time) => draft.choose({ date, time })} />
          </div>
        </>
      )}
    </Loaded>
  );
});
