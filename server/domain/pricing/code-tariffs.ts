import { type Day } from '@contract/dates';
import type { Hotel } from '../../hotel/settings/schema';
import type { Tariff } from '../../hotel/settings/pricing';
import { coversCategory, coversNight } from './discounts';
import type { PromoRule, Sale } from './sale';

// Tariffs that only a promo code opens.

type Opener = Pick<PromoRule, 'tariffs'> | undefined;

export const lists = (promo: Opener, tariff: string): boolean => promo?.tariffs?.includes(tariff) ?? false;

export const hasDiscount = ({ percent, amount }: PromoRule): boolean => percent !== undefined || amount !== undefined;

/** To anyone without its code, such a tariff does not exist. */
export function tariffsKnownWith({ tariffs }: Hotel, promo?: Opener): Tariff[] {
  return tariffs.filter(({ id, codeOnly }) => !codeOnly || lists(promo, id));
}

/** Those that a booking's owner has seen: the public ones, the booking's own, and its code's. */
export function tariffsKnownTo({ tariffs }: Hotel, { rooms, promo }: Sale): Tariff[] {
  return tariffs.filter(
    ({ id, codeOnly }) => !codeOnly || lists(promo, id) || rooms.some(({ tariff }) => tariff === id),
  );
}

/** A tariff is a whole stay's, so the code's season must cover every night. */
export function opens(promo: PromoRule | undefined, tariff: string, category: string, nights: readonly Day[]): boolean {
  return (
    promo !== undefined &&
    lists(promo, tariff) &&
    coversCategory(promo, category) &&
    nights.every((night) => coversNight(promo, night))
  );
}
