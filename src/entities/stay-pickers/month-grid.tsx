import { Calendar } from '@mantine/dates';
import '@mantine/dates/styles.layer.css';
import { memo, type ReactNode } from 'react';
import type { CalendarNight } from '@contract/api/search';
import { daysBetween, type Day } from '@contract/dates';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './stay-calendar.module.css';

const TEXTS = {
  price: { ru: '{roubles, number}', en: '{roubles, number}' },
  from: { ru: '{day}, от {price}', en: '{day}, from {price}' },
  soldOutDay: { ru: '{day}, мест нет', en: '{day}, sold out' },
  soldOut: { ru: 'занято', en: 'full' },
  nextMonth: { ru: 'Следующий месяц', en: 'Next month' },
  previousMonth: { ru: 'Предыдущий месяц', en: 'Previous month' },
} satisfies Texts;

export const monthOf = (day: Day): Day => `${day.slice(0, 7)}-01`;
export const canDepart = (start: Day, day: Day, maxNights: number): boolean =>
  day > start && daysBetween(start, day) <= maxNights;

interface MonthGridProps {
  start: Day;
  finish: Day;
  month: Day;
  lastDay: Day;
  columns: number;
  nights: CalendarNight[] | undefined;
  isArrivalFixed: boolean;
  onPick: (day: Day) => void;
  onMonth: (month: Day) => void;
}

/** The days of one or two months, each with its lowest price. */
export const MonthGrid = memo(function MonthGrid(props: MonthGridProps): ReactNode {
  const { start, finish, month, lastDay, columns, nights = [], isArrivalFixed, onPick, onMonth } = props;
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const prices = new Map(nights.filter(({ night }) => night >= hotel.today).map(({ night, price }) => [night, price]));

  function describe(day: Day): string {
    const price = prices.get(day);
    const name = format.day(day, { day: 'numeric', month: 'long', year: 'numeric' });
    if (price === undefined) return name;
    return price === null
      ? t(TEXTS.soldOutDay, { day: name })
      : t(TEXTS.from, { day: name, price: format.money(price) });
  }

  function renderDay(day: Day): ReactNode {
    const price = prices.get(day);
    return (
      <>
        <span>{Number(day.slice(-2))}</span>
        <small>
          {price === null && t(TEXTS.soldOut)}
          {typeof price === 'number' && t(TEXTS.price, { roubles: Math.ceil(price / KOPECKS_PER_ROUBLE) })}
        </small>
      </>
    );
  }

  return (
    <Calendar
      classNames={{
        levelsGroup: styles.months,
        calendarHeader: styles.header,
        calendarHeaderControl: styles.arrow,
        calendarHeaderLevel: styles.monthName,
        month: styles.month,
        weekday: styles.weekday,
        day: styles.day,
      }}
      date={month}
      onDateChange={(day) => onMonth(monthOf(day))}
      numberOfColumns={columns}
      columnsToScroll={1}
      maxLevel="month"
      minDate={hotel.today}
      maxDate={lastDay}
      excludeDate={(day) => isArrivalFixed && !canDepart(start, day, hotel.max_nights)}
      hideOutsideDates
      withCellSpacing={false}
      weekendDays={[]}
      monthLabelFormat={(day) => `${format.day(monthOf(day), { month: 'long' })} ${day.slice(0, 4)}`}
      weekdayFormat={(day) => format.day(day.slice(0, 10), { weekday: 'short' })}
      ariaLabels={{ nextMonth: t(TEXTS.nextMonth), previousMonth: t(TEXTS.previousMonth) }}
      getDayAriaLabel={describe}
      renderDay={renderDay}
      getDayProps={(day) => ({
        selected: day === start || day === finish,
        inRange: start < day && day < finish,
        firstInRange: day === start,
        lastInRange: day === finish,
        'aria-pressed': start <= day && day <= finish,
        'data-sold-out': prices.get(day) === null || undefined,
        onClick: () => onPick(day),
      })}
    />
  );
});
