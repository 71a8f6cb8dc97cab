import { useCallbackRef, useElementSize } from '@mantine/hooks';
import { LogIn, LogOut } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ChangedRoom } from '@contract/api/bookings';
import type { Party } from '@contract/api/itinerary';
import { addDays, type Day, daysBetween } from '@contract/dates';
import { LINKED_SALES } from '@contract/linked-sales';
import { Choices } from '@/components/choices';
import { Problem } from '@/components/problem';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { canDepart, monthAfter, MonthGrid, monthOf } from './month-grid';
import { firstDeparture, RulesLegend, shortestStayIn } from './night-rules';
import styles from './stay-calendar.module.css';
import { useIsWalkIn } from './use-walk-in';

const TEXTS = {
  choosing: { ru: 'Какую дату выбираете', en: 'Date being chosen' },
  arrival: { ru: 'Заезд с {time}', en: 'Arrival from {time}' },
  arrivalNow: { ru: 'Заезд сейчас', en: 'Arrival now' },
  ownLegend: {
    ru: 'Под датой — цена ваших номеров за ночь, ₽',
    en: 'Nightly prices for your rooms, in roubles',
  },
  tooMany: {
    ru: 'Столько гостей не поместится в один номер. Добавьте ещё номер и распределите гостей.',
    en: 'One room cannot sleep that many guests. Please add a room and divide your party.',
  },
  noArrival: {
    ru: '{day} заезда нет. Выберите другой день заезда.',
    en: 'There are no arrivals on {day}. Choose another arrival day.',
  },
  tooShort: {
    ru: 'На эти даты можно забронировать {n, plural, one {от # ночи} other {от # ночей}}. Выберите выезд позже или другие даты.',
    en: 'The shortest stay on these dates is {n} nights. Leave later, or choose other dates.',
  },
  departure: { ru: 'Выезд до {time}', en: 'Departure by {time}' },
  legend: {
    ru: 'Под датой — самая низкая цена за ночь, ₽',
    en: 'Lowest nightly prices, in roubles',
  },
} satisfies Texts;

const TWO_MONTHS_MIN_REM = 44;
const TWO_MONTHS_DAYS = 62;

export interface Dates {
  start: Day;
  finish: Day;
}

interface StayCalendarProps extends Dates {
  /** What the nights are priced for: any rooms that suit some guests, or the rooms of a booking that is being changed. */
  priced: { rooms: Party[]; for_guest?: number } | { rooms: ChangedRoom[]; number_booking: string };
  onChange: (dates: Dates) => void;
  /** For a guest who has already arrived. */
  isArrivalFixed?: boolean;
}

/** The first tap is the arrival and the second the departure. There is always a whole stay, at first the shortest allowed. */
export function StayCalendar({
  start,
  finish,
  priced,
  onChange,
  isArrivalFixed = false,
}: StayCalendarProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const { ref, width } = useElementSize();
  const [month, setMonth] = useState(monthOf(start));
  const [choosing, setChoosing] = useState<keyof Dates>(isArrivalFixed ? 'finish' : 'start');
  const shown = { start: month, finish: addDays(month, TWO_MONTHS_DAYS) };
  const isChange = 'number_booking' in priced;
  const options = { keepPreviousData: true };
  // A linked system has no price calendar, and Foyer's own would call a night full that it has rooms for.
  const hasPrices = isChange || !hotel.features.includes(LINKED_SALES);
  const lowest = useApi('POST /booking/calendar', isChange || !hasPrices ? null : { ...shown, ...priced }, options);
  const own = useApi('POST /booking/changecalendar', isChange ? { ...shown, ...priced } : null, options);
  const prices = lowest.data ?? own.data;
  const hasTooMany = prices?.some((night) => night.too_many_guests) ?? false;
  // A party too large for any room would see every night as sold out, so no night is marked.
  const nights = hasTooMany ? undefined : prices;
  const isWalkIn = useIsWalkIn(start) && !isChange;
  const remPx = useMemo(() => width && parseFloat(getComputedStyle(document.documentElement).fontSize), [width]);
  // Until the width is known there are two, and the styles hide one that does not fit.
  const columns = width >= TWO_MONTHS_MIN_REM * remPx ? 2 : 1;
  // Dates that an offer has set may be months away.
  const [followed, setFollowed] = useState(start);
  if (followed !== start) {
    setFollowed(start);
    const lastShown = columns === 2 ? monthAfter(month) : month;
    if (start < month || monthOf(start) > lastShown) setMonth(monthOf(start));
  }
  const lastDay = addDays(hotel.last_arrival, choosing === 'finish' ? hotel.max_nights : 0);
  const view = { start, finish, month, lastDay, columns, nights, isArrivalFixed } as const;

  const isClosed = (day: Day): boolean => nights?.find(({ night }) => night === day)?.no_arrival ?? false;
  const pick = useCallbackRef((day: Day) => {
    const isDeparture = choosing === 'finish' && canDepart(start, day, hotel.max_nights);
    onChange(isDeparture ? { start, finish: day } : { start: day, finish: firstDeparture(nights ?? [], day) });
    // After a day with no arrivals, the next tap is another try at the arrival.
    setChoosing((isDeparture ? !isArrivalFixed : isClosed(day)) ? 'start' : 'finish');
  });

  function findProblem(): string | null {
    if (hasTooMany) return t(TEXTS.tooMany);
    if (isClosed(start)) return t(TEXTS.noArrival, { day: format.day(start) });
    const shortest = shortestStayIn(nights ?? [], start, finish);
    return daysBetween(start, finish) < shortest ? t(TEXTS.tooShort, { n: shortest }) : null;
  }
  const problem = findProblem();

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
            hint: t(isWalkIn ? TEXTS.arrivalNow : TEXTS.arrival, { time: hotel.check_in }),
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
      <MonthGrid {...view} onPick={pick} onMonth={setMonth} />
      {problem && <Problem>{problem}</Problem>}
      {hasPrices && !hasTooMany && (
        <p className={styles.legend}>
          <span>{t(isChange ? TEXTS.ownLegend : TEXTS.legend)}</span>
          <RulesLegend nights={nights ?? []} />
        </p>
      )}
    </div>
  );
}
