import type { ReactNode } from 'react';
import type { ChangedRoom } from '@contract/api/bookings';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import { Choices } from '@/components/choices';
import type { Dates } from '@/entities/stay-pickers/stay-calendar';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  category: { ru: 'Категория', en: 'Room type' },
  booked: { ru: 'Сейчас в брони', en: 'As booked' },
  from: { ru: 'От {price} за ночь', en: 'From {price} a night' },
  unavailable: { ru: 'Нет мест на эти даты для такого числа гостей', en: 'Not available for these dates and guests' },
} satisfies Texts;

interface CategoryChoiceProps {
  room: ChangedRoom;
  dates: Dates;
  booked: ChangedRoom | undefined;
  onChange: (category: string) => void;
}

/** No category is disabled: the hints come from a search, which counts the guest's own rooms as taken. */
export function CategoryChoice({ room, dates, booked, onChange }: CategoryChoiceProps): ReactNode {
  const [t, format, { categories, today }] = [useT(), useFormat(), useHotel()];
  const search = {
    start: dates.start < today ? today : dates.start,
    finish: dates.finish,
    rooms: [{ adults: room.adults, children: room.children }],
  };
  const { data: found } = useApi('POST /booking/available', search, { quiet: true, keepPreviousData: true });
  if (categories.length === 1 && categories[0]?.id === room.category) return null;

  function hintFor(category: string): string | undefined {
    if (category === booked?.category) return t(TEXTS.booked);
    if (!found) return undefined;
    const cheapest = found.rooms[0]?.offers.find((offer) => offer.category === category);
    if (!cheapest)
      return found.restrictions?.find((rule) => rule.categories.includes(category))?.message ?? t(TEXTS.unavailable);
    const roubles = Math.ceil(cheapest.total / found.nights / KOPECKS_PER_ROUBLE);
    return t(TEXTS.from, { price: format.money(roubles * KOPECKS_PER_ROUBLE) });
  }

  const options = categories.map(({ id, name }) => ({ value: id, label: name, hint: hintFor(id) }));
  return <Choices label={t(TEXTS.category)} value={room.category} options={options} onChange={onChange} />;
}
