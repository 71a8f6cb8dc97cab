import type { ReactNode } from 'react';
import type { RoomChoice } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import { Choices } from '@/components/choices';
import { CounterRow } from '@/components/counter';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  bed: { ru: 'Кровати', en: 'Beds' },
  anyBed: { ru: 'Неважно', en: 'No preference' },
  meal: { ru: 'Питание', en: 'Meals' },
  noMeal: { ru: 'Без питания', en: 'No meals' },
  included: { ru: 'Входит в тариф', en: 'Included' },
  perGuest: { ru: '+{price} с гостя в сутки', en: '+{price} a guest a night' },
  extraBeds: { ru: 'Дополнительная кровать', en: 'Extra bed' },
  perNight: { ru: '{price} за ночь', en: '{price} a night' },
  cots: { ru: 'Детская кроватка', en: 'Cot' },
  free: { ru: 'Бесплатно', en: 'Free' },
} satisfies Texts;

const NONE = '';

interface RoomOptionsProps {
  room: RoomChoice;
  start: Day;
  finish: Day;
  /** How many the server has put in the room, counting those that the party needs. */
  extraBeds: number;
  onChange: (changes: Pick<RoomChoice, 'bed' | 'meal' | 'extra_beds' | 'cots'>) => void;
}

/** Bed type, meals, extra beds and cots: whichever of them the room has. */
export function RoomOptions({ room, start, finish, extraBeds, onChange }: RoomOptionsProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const category = hotel.categories.find(({ id }) => id === room.category);
  const includedMeal = hotel.meals.find(
    ({ id }) => id === hotel.tariffs.find((tariff) => tariff.id === room.tariff)?.meal,
  );
  const fullerMeals = hotel.meals.filter((meal) => meal !== includedMeal && meal.price >= (includedMeal?.price ?? 0));
  const { data: extraBed } = useApi(
    'POST /category-room/price-dopbed',
    category?.extra_beds ? { category: room.category, start, finish } : null,
    // A stay that has begun has dates that are no longer on sale.
    { quiet: true },
  );
  const babies = (room.children ?? []).filter((age) => age <= hotel.child_rules.cot_up_to_age).length;
  const neededBeds = extraBeds > (room.extra_beds ?? 0) ? extraBeds : 0;
  if (!category) return null;
  return (
    <>
      {category.beds.length > 1 && (
        <Choices
          label={t(TEXTS.bed)}
          value={room.bed ?? NONE}
          onChange={(bed) => onChange({ bed: bed || undefined })}
          options={[
            { value: NONE, label: t(TEXTS.anyBed) },
            ...category.beds.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {fullerMeals.length > 0 && (
        <Choices
          label={t(TEXTS.meal)}
          value={room.meal && room.meal !== includedMeal?.id ? room.meal : NONE}
          onChange={(meal) => onChange({ meal: meal || undefined })}
          options={[
            { value: NONE, label: includedMeal?.name ?? t(TEXTS.noMeal), hint: includedMeal && t(TEXTS.included) },
            ...fullerMeals.map(({ id, name, price }) => ({
              value: id,
              label: name,
              hint: t(TEXTS.perGuest, { price: format.money(price - (includedMeal?.price ?? 0)) }),
            })),
          ]}
        />
      )}
      {category.extra_beds > 0 && (
        <CounterRow
          label={t(TEXTS.extraBeds)}
          hint={t(TEXTS.perNight, { price: format.money(extraBed?.per_night ?? hotel.extra_bed_price) })}
          value={Math.max(neededBeds, room.extra_beds ?? 0)}
          min={neededBeds}
          max={category.extra_beds}
          onChange={(count) => onChange({ extra_beds: count })}
        />
      )}
      {babies > 0 && (
        <CounterRow
          label={t(TEXTS.cots)}
          hint={t(TEXTS.free)}
          value={room.cots ?? 0}
          max={babies}
          onChange={(cots) => onChange({ cots })}
        />
      )}
    </>
  );
}
