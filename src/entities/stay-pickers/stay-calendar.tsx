import { useCallbackRef, useElementSize } from '@mantine/hooks';
import { LogIn, LogOut } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { ChangedRoom } from '@contract/api/bookings';
import type { Party } from '@contract/api/itinerary';
import { addDays, type Day } from '@contract/dates';
import { Choices } from '@/components/choices';
import { Problem } from '@/components/problem';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { canDepart, MonthGrid, monthOf } from './month-grid';
import styles from './stay-calendar.module.css';
import { useIsWalkIn } from './use-walk-in';

const TEXTS = {
  choosing: { ru: 'Какую дату выбираете', en: 'Which date you are choosing' },
  arrival: { ru: 'Заезд с {time}', en: 'Arrival from {time}' },
  arrivalNow: { ru: 'Заезд сейчас', en: 'Arrival now' },
  ownLegend: {
    ru: 'Под датой — цена ваших номеров за ночь, ₽',
    en: 'Under each date is the price of your rooms for that night, ₽',
  },
  tooMany: {
    ru: 'Столько гостей не поместится в один номер. Добавьте ещё номер и распределите гостей.',
    en: 'That many guests do not fit in one room. Add a room, and share the guests out.',
  },
  departure: { ru: 'Выезд до {time}', en: 'Departure by {time}' },
  legend: {
    ru: 'Под датой — самая низкая цена за ночь, ₽',
    en: 'Under each date is the lowest price for that night, ₽',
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

/** The first tap is the arrival and the second the departure. There is always a whole stay, of one night at least. */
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
  const lowest = useApi('POST /booking/calendar', isChange ? null : { ...shown, ...priced }, options);
  const own = useApi('POST /booking/changecalendar', isChange ? { ...shown, ...priced } : null, options);
  const prices = lowest.data ?? own.data;
  const hasTooMany = prices?.some((night) => night.too_many_guests) ?? false;
  // No night is full for them, so none is marked so.
  const nights = hasTooMany ? undefined : prices;
  const isWalkIn = useIsWalkIn(start) && !isChange;
  const remPx = useMemo(() => width && parseFloat(getComputedStyle(document.documentElement).fontSize), [width]);
  const columns = width && (width >= TWO_MONTHS_MIN_REM * remPx ? 2 : 1);
  // Dates that an offer has set may be months away.
  const [followed, setFollowed] = useState(start);
  if (followed !== start) {
    setFollowed(start);
    const lastShown = columns === 2 ? monthOf(addDays(month, TWO_MONTHS_DAYS / 2)) : month;
    if (start < month || monthOf(start) > lastShown) setMonth(monthOf(start));
  }
  const lastDay = addDays(hotel.last_arrival, choosing === 'finish' ? hotel.max_nights : 0);
  const view = useMemo(
    () => (columns > 0 ? { start, finish, month, lastDay, columns, nights, isArrivalFixed } : null),
    [start, finish, month, lastDay, columns, nights, isArrivalFixed],
  );
  // Eighty days are slow to draw, so a tap is answered first and the grid follows.
  const shownView = useDeferredValue(view);

  const pick = useCallbackRef((day: Day) => {
    const isDeparture = choosing === 'finish' && canDepart(start, day, hotel.max_nights);
    onChange(isDeparture ? { start, finish: day } : { start: day, finish: addDays(day, 1) });
    setChoosing(isDeparture && !isArrivalFixed ? 'start' : 'finish');
  });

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
      <div className={styles.grid} aria-busy={shownView === null} data-repeatable>
        {shownView && <MonthGrid {...shownView} onPick={pick} onMonth={setMonth} />}
      </div>
      {hasTooMany ? (
        <Problem>{t(TEXTS.tooMany)}</Problem>
      ) : (
        <p className={styles.legend}>{t(isChange ? TEXTS.ownLegend : TEXTS.legend)}</p>
      )}
    </div>
  );
}
