import type { Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Sale, SoldRoom } from './sale';

const withMissing = <Item extends { id: string }>(items: readonly Item[], sold: readonly Item[]): Item[] => [
  ...items,
  ...sold.filter(({ id }) => !items.some((item) => item.id === id)),
];

/**
 * Stands in for a tariff that the hotel has removed. Its nights cost the category's price, and a sold room keeps its
 * own terms.
 */
function plainTariff({ tariff: id, tariffName: name }: SoldRoom): Tariff {
  const description = { ru: '', en: '' };
  return { id, name, description, percent: 0, minNights: 1, irrevocable: false, freeCancelHours: 0, codeOnly: false };
}

function mealAsSold({ lines }: Sale, { meal }: SoldRoom): Hotel['meals'] {
  if (!meal) return [];
  const line = lines.findLast(({ kind, item }) => kind === 'meal' && item === meal.id);
  return [{ ...meal, price: line ? Math.round(line.beforeDiscount / line.quantity) : 0 }];
}

/** The hotel as if a booking's tariffs, meals and beds were still on sale, so that staff can add nights to it. */
export function withSoldOptions(hotel: Hotel, sale: Sale): Hotel {
  const { rooms } = sale;
  return {
    ...hotel,
    tariffs: withMissing(hotel.tariffs, rooms.map(plainTariff)).map((tariff) =>
      rooms.some((room) => room.tariff === tariff.id) ? { ...tariff, saleFrom: undefined, saleTo: undefined } : tariff,
    ),
    meals: withMissing(
      hotel.meals,
      rooms.flatMap((room) => mealAsSold(sale, room)),
    ),
    categories: hotel.categories.map((category) => ({
      ...category,
      beds: withMissing(
        category.beds,
        rooms.flatMap((room) => (room.category === category.id && room.bed) || []),
      ),
    })),
  };
}
