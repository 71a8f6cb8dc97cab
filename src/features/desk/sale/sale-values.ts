import type { FormValues, Input } from '@contract/api/index';
import type { ExtraChoice } from '@contract/api/itinerary';
import { isDay } from '@contract/dates';
import { dealToQuote } from '@/entities/desk/deal-fields';

export type SaleWish = Input<'POST /desk/sale/quote'>;
export type SaleRoom = SaleWish['rooms'][number];

/** All that the page holds. */
export type SaleValues = FormValues<'deskSale'> & { rooms?: SaleRoom[]; extras?: ExtraChoice[]; by_invoice?: boolean };

export const hasDates = ({ start, finish }: SaleValues): boolean =>
  isDay(start ?? '') && isDay(finish ?? '') && start < finish;

/** Null while something that the price depends on is missing, or cannot be read. */
export function wishOf(values: SaleValues): SaleWish | null {
  const { start, finish, rooms = [], extras } = values;
  const [deal, collected] = [dealToQuote(values), values.site?.collected];
  if (!hasDates(values) || rooms.length === 0 || deal === null || typeof collected === 'string') return null;
  return { start, finish, rooms, extras, deal, collected };
}

export function newRoom(
  category: { id: string; adults: number; tariffs: readonly { id: string }[] },
  door?: string,
): SaleRoom {
  return { category: category.id, tariff: category.tariffs[0]?.id ?? '', adults: Math.min(2, category.adults), door };
}
