import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField, useForm } from 'react-final-form';
import type { FreeCategory } from '@contract/api/desk-sale';
import type { Price } from '@contract/api/itinerary';
import { addDays, type Day, daysBetween, isDay } from '@contract/dates';
import { MAX_ROOMS_FOR_STAFF } from '@contract/limits';
import { CounterRow } from '@/components/counter';
import { FieldGrid } from '@/components/form/fields';
import { DayField } from '@/components/form/read-fields';
import { Panel } from '@/components/page';
import { CalendarButton, withCalendar } from '@/entities/desk/calendar-button';
import { QuoteRefusal } from '@/entities/desk/quote-refusal';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { SaleRoomRow } from './sale-room-row';
import { hasDates, newRoom, type SaleRoom, type SaleValues } from './sale-values';
import styles from './sale.module.css';

const TEXTS = {
  title: { ru: 'Даты и номера', en: 'Dates and rooms' },
  start: { ru: 'Заезд', en: 'Arrival' },
  finish: { ru: 'Выезд', en: 'Departure' },
  offer: { ru: 'от {price} · свободно {n}', en: 'from {price} · {n} free' },
  soldOut: { ru: 'Всё занято', en: 'Sold out' },
  most: { ru: 'В одной брони может быть до {n} номеров.', en: 'One booking holds up to {n} rooms.' },
  backwards: { ru: 'Выезд должен быть позже заезда.', en: 'Departure must be after arrival.' },
} satisfies Texts;

function StayDayField({ name, first }: { name: 'start' | 'finish'; first: Day }): ReactNode {
  const t = useT();
  const { input } = useField<Day>(name);
  return (
    <DayField
      name={name}
      label={t(TEXTS[name])}
      lies="ahead"
      first={first}
      {...withCalendar(<CalendarButton day={input.value} first={first} onPick={input.onChange} />)}
    />
  );
}

export function RoomsPanel({ values, quote }: { values: SaleValues; quote: Price | undefined }): ReactNode {
  const [t, format, { today, night_in_progress }] = [useT(), useFormat(), useHotel()];
  const form = useForm<SaleValues>();
  const { start, finish, rooms = [] } = values;
  const first = night_in_progress ?? today;
  const isDated = hasDates(values);
  const { data: categories = [], error } = useApi('GET /desk/sale/rooms', isDated ? { start, finish } : null, {
    quiet: true,
    keepPreviousData: true,
    live: ['booking', 'rooms'],
  });
  const setRooms = (changed: SaleRoom[]): void => form.change('rooms', changed);

  function counterOf(category: FreeCategory): ReactNode {
    const own = rooms.filter((room) => room.category === category.id);
    const last = own.at(-1);
    // A group's rooms are mostly alike.
    const added = last ? { ...last, door: undefined } : newRoom(category);
    return (
      <CounterRow
        key={category.id}
        label={category.name}
        hint={
          category.free > 0
            ? t(TEXTS.offer, { price: format.money(category.price), n: category.free })
            : t(TEXTS.soldOut)
        }
        value={own.length}
        max={
          category.tariffs.length === 0 ? 0 : Math.min(category.free, own.length + MAX_ROOMS_FOR_STAFF - rooms.length)
        }
        onChange={(count) => setRooms(count > own.length ? [...rooms, added] : rooms.filter((room) => room !== last))}
      />
    );
  }

  const title = [t(TEXTS.title), isDated && format.count('nights', daysBetween(start, finish))];
  return (
    <>
      <Panel title={title.filter(Boolean).join(' · ')}>
        <FieldGrid>
          <StayDayField name="start" first={first} />
          <StayDayField name="finish" first={addDays(first, 1)} />
        </FieldGrid>
        {!isDated && isDay(start ?? '') && isDay(finish ?? '') && <Alert color="yellow">{t(TEXTS.backwards)}</Alert>}
        <QuoteRefusal error={error} />
        <div className={styles.categories} inert={!isDated || error !== undefined}>
          {categories.map(counterOf)}
        </div>
        {rooms.length >= MAX_ROOMS_FOR_STAFF && <p>{t(TEXTS.most, { n: MAX_ROOMS_FOR_STAFF })}</p>}
        {rooms.map((room, index) => (
          <SaleRoomRow
            key={index}
            n={index + 1}
            room={room}
            category={categories.find(({ id }) => id === room.category)}
            reserved={rooms.toSpliced(index, 1).flatMap(({ door }) => door ?? [])}
            priced={quote && { ...quote, room: quote.rooms[index] }}
            onChange={(changes) => setRooms(rooms.with(index, { ...room, ...changes }))}
            onRemove={() => setRooms(rooms.toSpliced(index, 1))}
          />
        ))}
      </Panel>
    </>
  );
}
