import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import type { CalendarNight } from '@contract/api/search';
import { addDays, daysBetween, type Day, nightsOf, weekdayOf, WEEKDAYS } from '@contract/dates';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { RuleMarks, useRuleWords } from './night-rules';
import styles from './stay-calendar.module.css';

const TEXTS = {
  price: { ru: '{roubles, number}', en: '{roubles, number}' },
  from: { ru: '{day}, от {price}', en: '{day}, from {price}' },
  soldOutDay: { ru: '{day}, мест нет', en: '{day}, sold out' },
  soldOut: { ru: 'занято', en: 'full' },
  nextMonth: { ru: 'Следующий месяц', en: 'Next month' },
  previousMonth: { ru: 'Предыдущий месяц', en: 'Previous month' },
} satisfies Texts;

const ARROW_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export const monthOf = (day: Day): Day => `${day.slice(0, 7)}-01`;
export const monthAfter = (month: Day): Day => monthOf(addDays(month, 31));
export const canDepart = (start: Day, day: Day, maxNights: number): boolean =>
  day > start && daysBetween(start, day) <= maxNights;

/** Whole weeks from Monday, so the first and the last may reach into other months. */
function weeksOf(month: Day): Day[][] {
  const monday = addDays(month, -((WEEKDAYS.indexOf(weekdayOf(month)) + 6) % 7));
  const count = Math.ceil(daysBetween(monday, monthAfter(month)) / 7);
  const days = nightsOf(monday, addDays(monday, count * 7));
  return Array.from({ length: count }, (_, week) => days.slice(week * 7, week * 7 + 7));
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const [step, { day }] = [ARROW_STEPS[event.key], (event.target as HTMLElement).dataset];
  if (!step || !day) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>(`[data-day="${addDays(day, step)}"]`)?.focus();
}

interface DayButtonProps {
  day: Day;
  night: CalendarNight | undefined;
  /** Where the day lies in the chosen stay. */
  place: 'first' | 'inside' | 'last' | undefined;
  isOpen: boolean;
  isTabStop: boolean;
  onPick: (day: Day) => void;
}

const DayButton = memo(function DayButton({ day, night, place, isOpen, isTabStop, onPick }: DayButtonProps): ReactNode {
  const [t, format, ruleWords] = [useT(), useFormat(), useRuleWords()];
  const price = night?.price;

  function describe(): string {
    const name = format.day(day, { day: 'numeric', month: 'long', year: 'numeric' });
    if (price === undefined) return name;
    return price === null
      ? t(TEXTS.soldOutDay, { day: name })
      : [t(TEXTS.from, { day: name, price: format.money(price) }), ...ruleWords(night)].join(', ');
  }

  return (
    <button
      type="button"
      className={styles.day}
      aria-label={describe()}
      aria-pressed={place !== undefined}
      disabled={!isOpen}
      tabIndex={isTabStop ? 0 : -1}
      data-day={day}
      data-place={isOpen ? place : undefined}
      data-sold-out={price === null || undefined}
      onClick={() => onPick(day)}
    >
      <span>{Number(day.slice(-2))}</span>
      <small>
        {price === null
          ? t(TEXTS.soldOut)
          : price !== undefined && t(TEXTS.price, { roubles: Math.ceil(price / KOPECKS_PER_ROUBLE) })}
      </small>
      <RuleMarks {...night} />
    </button>
  );
});

interface MonthGridProps {
  start: Day;
  finish: Day;
  month: Day;
  lastDay: Day;
  columns: 1 | 2;
  nights: CalendarNight[] | undefined;
  isArrivalFixed: boolean;
  onPick: (day: Day) => void;
  onMonth: (month: Day) => void;
}

/** The days of one or two months, each with its lowest price. Mantine's calendar takes several times as long to draw. */
export const MonthGrid = memo(function MonthGrid(props: MonthGridProps): ReactNode {
  const { start, finish, month, lastDay, columns, nights = [], isArrivalFixed, onPick, onMonth } = props;
  const [t, format, { today, max_nights }] = [useT(), useFormat(), useHotel()];
  const byDay = new Map(nights.filter(({ night }) => night >= today).map((night) => [night.night, night]));
  const lastMonth = columns === 2 ? monthAfter(month) : month;
  const isOpen = (day: Day): boolean =>
    today <= day && day <= lastDay && (!isArrivalFixed || canDepart(start, day, max_nights));

  function placeOf(day: Day): DayButtonProps['place'] {
    if (day < start || day > finish) return undefined;
    return day === start ? 'first' : day === finish ? 'last' : 'inside';
  }

  function drawMonth(first: Day): ReactNode {
    const weeks = weeksOf(first);
    const open = weeks.flat().filter((day) => monthOf(day) === first && isOpen(day));
    const tabStop = open.find(placeOf) ?? open[0];
    return (
      <table key={first} className={styles.month}>
        <caption>{`${format.day(first, { month: 'long' })} ${first.slice(0, 4)}`}</caption>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day}>{format.day(day, { weekday: 'short' })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {monthOf(day) === first && (
                    <DayButton
                      day={day}
                      night={byDay.get(day)}
                      place={placeOf(day)}
                      isOpen={isOpen(day)}
                      isTabStop={day === tabStop}
                      onPick={onPick}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }

  return (
    <div className={styles.months} data-repeatable onKeyDown={moveFocus}>
      <button
        type="button"
        className={styles.earlier}
        aria-label={t(TEXTS.previousMonth)}
        disabled={month <= today}
        onClick={() => onMonth(monthOf(addDays(month, -1)))}
      >
        <ChevronLeft />
      </button>
      <button
        type="button"
        className={styles.later}
        aria-label={t(TEXTS.nextMonth)}
        disabled={monthAfter(lastMonth) > lastDay}
        onClick={() => onMonth(monthAfter(month))}
      >
        <ChevronRight />
      </button>
      {[...new Set([month, lastMonth])].map(drawMonth)}
    </div>
  );
});
