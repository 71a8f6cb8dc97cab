import { Calendar } from '@mantine/dates';
import '@mantine/dates/styles.layer.css';
import { useElementSize } from '@mantine/hooks';
import { LogIn, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Party } from '@contract/api/stay';
import { addDays, daysBetween, type Day } from '@contract/dates';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { Choices } from '@/components/choices';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './stay-calendar.module.css';

const TEXTS = {
  choosing: { ru: 'Какую дату выбираете', en: 'Which date you are choosing' },
  arrival: { ru: 'Заезд с {time}', en: 'Arrival from {time}' },
  departure: { ru: 'Выезд до {time}', en: 'Departure by {time}' },
  price: { ru: '{roubles, number}', en: '{roubles, number}' },
  from: { ru: '{day}, от {price}', en: '{day}, from {price}' },
  soldOutDay: { ru: '{day}, мест нет', en: '{day}, sold out' },
  soldOut: { ru: 'занято', en: 'full' },
  legend: {
    ru: 'Под датой — самая низкая цена за ночь, ₽',
    en: 'Under each date is the lowest price for that night, ₽',
  },
  nextMonth: { ru: 'Следующий месяц', en: 'Next month' },
  previousMonth: { ru: 'Предыдущий месяц', en: 'Previous month' },
} satisfies Texts;

const TWO_MONTHS_MIN_REM = 44;
const TWO_MONTHS_DAYS = 62;

export interface Dates {
  start: Day;
  finish: Day;
}

interface StayCalendarProps extends Dates {
  /** Whom the nights are priced for. */
  parties: Party[];
  onChange: (dates: Dates) => void;
  /** For a guest who has already arrived. */
  isArrivalFixed?: boolean;
}

const monthOf = (day: Day): Day => `${day.slice(0, 7)}-01`;

/** The first tap is the arrival and the second the departure. There is always a whole stay, of one night at least. */
export function StayCalendar({
  start,
  finish,
  parties,
  onChange,
  isArrivalFixed = false,
}: StayCalendarProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const { ref, width } = useElementSize();
  const [month, setMonth] = useState(monthOf(start));
  const [choosing, setChoosing] = useState<keyof Dates>(isArrivalFixed ? 'finish' : 'start');
  const shown = { start: month, finish: addDays(month, TWO_MONTHS_DAYS), rooms: parties };
  const { data: nights = [] } = useApi('POST /booking/calendar', shown, { keepPreviousData: true });
  const prices = new Map(nights.filter(({ night }) => night >= hotel.today).map(({ night, price }) => [night, price]));
  const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);

  const canDepart = (day: Day): boolean => day > start && daysBetween(start, day) <= hotel.max_nights;

  function pick(day: Day): void {
    const isDeparture = choosing === 'finish' && canDepart(day);
    onChange(isDeparture ? { start, finish: day } : { start: day, finish: addDays(day, 1) });
    setChoosing(isDeparture && !isArrivalFixed ? 'start' : 'finish');
  }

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

  const longDay = (day: Day): string => format.day(day, { weekday: 'short', day: 'numeric', month: 'long' });
  return (
    <div ref={ref} className={styles.picker}>
      <Choices
        hideLabel
        label={t(TEXTS.choosing)}
        value={choosing}
        onChange={setChoosing}
        options={[
          {
            value: 'start',
            icon: LogIn,
            label: longDay(start),
            hint: t(TEXTS.arrival, { time: hotel.check_in }),
            disabled: isArrivalFixed,
          },
          {
            value: 'finish',
            icon: LogOut,
            label: longDay(finish),
            hint: t(TEXTS.departure, { time: hotel.check_out }),
          },
        ]}
      />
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
        onDateChange={(day) => setMonth(monthOf(day))}
        numberOfColumns={width >= TWO_MONTHS_MIN_REM * remPx ? 2 : 1}
        columnsToScroll={1}
        maxLevel="month"
        minDate={hotel.today}
        maxDate={addDays(hotel.last_arrival, choosing === 'finish' ? hotel.max_nights : 0)}
        excludeDate={(day) => isArrivalFixed && !canDepart(day)}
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
          onClick: () => pick(day),
        })}
      />
      <p className={styles.legend}>{t(TEXTS.legend)}</p>
    </div>
  );
}
