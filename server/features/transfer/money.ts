import { type Kopecks, sum } from '@contract/money';
import { penaltyEntry } from '../../domain/bookings/penalties';
import { isLive } from '../../domain/bookings/status';
import type { NewEntry } from '../../domain/folios/entries';
import { type Folio, guestFolio, mainFolio } from '../../domain/folios/folios';
import { rateNow } from '../../domain/pricing/taxes';
import type { Hotel } from '../../hotel/settings/schema';
import type { Facts } from './facts';

const IMPORTED_CHARGES = { ru: 'Услуги (из импорта)', en: 'Services (imported)' };

/** A file's sums beside the sale, as entries. Where a company pays for the stay, what it does not owe pays the guest's charges. */
export function moneyEntries(hotel: Hotel, { rooms, sums }: Facts, folios: readonly Folio[]): NewEntry[] {
  const [guest, main] = [guestFolio(folios), mainFolio(folios)];
  const mainOwes = sums.penalty + sum(rooms.map(({ status, total }) => (isLive(status) ? total : 0)));
  const byGuest: Kopecks = guest === main ? 0 : Math.min(sums.charges, Math.max(0, sums.paid - mainOwes));
  const entries: NewEntry[] = [
    penaltyEntry(hotel, main, { amount: sums.penalty, isNoShow: rooms.some(({ status }) => status === 'no_show') }),
    { folio: guest, kind: 'charge', title: IMPORTED_CHARGES, amount: sums.charges, tax: rateNow(hotel, 'services') },
    { folio: main, kind: 'payment', method: 'imported', amount: byGuest - sums.paid },
    { folio: guest, kind: 'payment', method: 'imported', amount: -byGuest },
  ];
  return entries.filter(({ amount }) => amount !== 0);
}
