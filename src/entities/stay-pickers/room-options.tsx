import type { ReactNode } from 'react';
import type { PricedRoom, RoomChoice } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import { Choices } from '@/components/choices';
import { CounterRow } from '@/components/counter';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { MealChoice } from './meal-choice';

const TEXTS = {
  bed: { ru: 'Кровати', en: 'Beds' },
  anyBed: { ru: 'Неважно', en: 'No preference' },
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
  /** The room as the server last priced it, with the extra beds that the party needs. */
  priced: PricedRoom | undefined;
  onChange: (changes: Pick<RoomChoice, 'bed' | 'meal' | 'extra_beds' | 'cots'>) => void;
}

/** Bed type, meals, extra beds and cots: whichever of them the room has. */
export function RoomOptions({ room, start, finish, priced, onChange }: RoomOptionsProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const hotel = useHotel();
  const category = hotel.categories.find(({ id }) => id === room.category);
  const tariff = hotel.tariffs.find(({ id }) => id === room.tariff) ?? priced?.by_code;
  const includedMeal = hotel.meals.find(({ id }) => id === tariff?.meal);
  const { data: extraBed } = useApi(
    'POST /category-room/price-dopbed',
    category?.extra_beds ? { category: room.category, start, finish } : null,
    // A stay that has begun has dates that are no longer on sale.
    { quiet: true },
  );
  const babies = (room.children ?? []).filter((age) => age <= hotel.child_rules.cot_up_to_age).length;
  const extraBeds = priced?.extra_beds ?? 0;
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
      <MealChoice
        meals={hotel.meals}
        included={includedMeal}
        ages={room.children}
        value={room.meal}
        onChange={(meal) => onChange({ meal })}
      />
      {category.extra_beds > 0 && (
        <CounterRow
          label={t(TEXTS.extraBeds)}
          hint={t(TEXTS.perNight, {
            price: format.money(extraBed?.per_night ?? category.extra_bed_price ?? hotel.extra_bed_price),
          })}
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
