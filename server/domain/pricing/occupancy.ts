import type { Category } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Party } from './wish';

/** Adults, and the children who are old enough to count as adults. */
export function payingGuests(hotel: Hotel, { adults, children = [] }: Party): number {
  return adults + children.filter((age) => age > hotel.childRules.freeUpToAge).length;
}

/** A small child may take an adult's place; an adult never takes a child's. */
export function extraBedsNeeded(hotel: Hotel, category: Category, party: Party): number {
  const paying = payingGuests(hotel, party);
  const small = party.adults + (party.children?.length ?? 0) - paying;
  return Math.max(0, paying + Math.max(0, small - category.children) - category.adults);
}

export function fits(hotel: Hotel, category: Category, party: Party): boolean {
  return extraBedsNeeded(hotel, category, party) <= category.extraBeds;
}
