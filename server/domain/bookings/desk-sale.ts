import type { TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { cleanName } from '@contract/names';
import { plainText } from '@contract/reading';
import type { WayIn } from '@contract/sources';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { FactsOf } from '../../services/audit/actions';
import { recordAction } from '../../services/audit/record';
import { requirePhone } from '../../services/identity/phones';
import { recordConsent } from '../../services/legal/consent';
import { ofBooking } from '../folios/folios';
import { postPayment } from '../folios/money';
import type { Company } from '../folios/tables';
import { countByNight, everyRoomSold, firstShortOf, lockCategories } from '../inventory/claims';
import { linkedRefusal } from '../inventory/linked';
import { asIfOpen, readStock } from '../inventory/stock';
import { type Breach, breachesOfSale } from '../pricing/breaches';
import { type Deal, withDeal } from '../pricing/deals';
import { checkWish, priceSale } from '../pricing/price-sale';
import type { Sale } from '../pricing/sale';
import type { RoomWish, Wish } from '../pricing/wish';
import { lockDoors } from '../rooms/door-nights';
import { type Door, resolveDoor } from '../rooms/doors';
import { attachToKnownGuest } from './attach';
import { announceCreated, requireUnbooked } from './create';
import { insertBooking, type NewBooking } from './insert';
import { behind, type Lodging, lodgingsOf, newLodging } from './lodging';
import { checkCompany, issuesInvoices, paymentNotAllowed } from './payment-choices';
import { doorInTheWay, relodge } from './relodge';
import { siteSpelling, siteSystemOf } from './sites';
import { priceChanged } from './status';
import { holderOf } from './stored';
import type { Contact } from './tables';

// A booking that staff make on their own terms.

export interface DeskWish extends Wish {
  rooms: (RoomWish & { door?: string })[];
  deal?: Deal & { reason?: string };
  /** What a travel site has already taken from the guest. */
  collected?: Kopecks;
}

export interface DeskSale extends DeskWish {
  via: WayIn;
  site?: { name: string; number?: string };
  contact: Contact;
  language: Language;
  company?: Company;
  wishes?: string;
  arrivalTime?: TimeOfDay;
  hasConsent?: boolean;
  /** The price that staff saw. */
  total: Kopecks;
  draft?: string;
}

export interface WeighedDeskSale {
  sale: Sale;
  /** Without the deal. */
  usualTotal: Kopecks;
  /** Some of its nights are closed to guests. */
  isClosed: boolean;
  overridden: Breach[];
}

function doorsNamed(ctx: Context, { rooms }: DeskWish): (Door | undefined)[] {
  return rooms.map(({ door: typed, category }, index) => {
    const field = `rooms[${index}].door`;
    const door = typed === undefined ? undefined : resolveDoor(ctx.hotel, typed, category, field);
    if (door && door.category !== category)
      throw invalid(field, { ru: 'укажите номер этой категории', en: 'name a room of this category' });
    return door;
  });
}

function placed(ctx: Context, wish: DeskWish, lodgings: readonly Lodging[]): Lodging[] {
  const doors = doorsNamed(ctx, wish);
  return lodgings.map((lodging, index) => (doors[index] ? behind(ctx, lodging, doors[index]) : lodging));
}

/** The quote, and the first step of the booking itself. */
export async function weighDeskSale(ctx: Context, wish: DeskWish): Promise<WeighedDeskSale> {
  const checked = checkWish(ctx, wish, { atDesk: true });
  const stock = await readStock(ctx, wish.start, wish.finish);
  const linked = linkedRefusal(ctx, stock.linked, wish.rooms);
  if (linked) throw linked;
  const usual = priceSale(ctx.hotel, stock, checked, { userId: null });
  const sale = wish.deal ? withDeal(usual, wish.deal) : usual;
  const named = doorsNamed(ctx, wish).flatMap((door) => door?.door ?? []);
  const twice = named.find((door, index) => named.indexOf(door) < index);
  if (twice) throw invalid('rooms', { ru: `номер ${twice} указан дважды`, en: `room ${twice} is named twice` });
  const obstacle = await doorInTheWay(ctx, '', placed(ctx, wish, sale.rooms.map(newLodging)));
  if (obstacle) throw obstacle.refusal;
  const counts = countByNight(sale.rooms);
  const short = firstShortOf(ctx, asIfOpen(stock), counts);
  if (short) throw everyRoomSold(ctx, short);
  if ((wish.collected ?? 0) > sale.total) {
    throw invalid('site.collected', {
      ru: `площадка не могла получить больше цены брони: ${formatMoney(sale.total, 'ru')}`,
      en: `the site cannot have collected more than the price, ${formatMoney(sale.total, 'en')}`,
    });
  }
  return {
    sale,
    usualTotal: usual.total,
    isClosed: firstShortOf(ctx, stock, counts) !== undefined,
    overridden: breachesOfSale(ctx, wish),
  };
}

async function siteOf(tx: Tx, { via, site }: DeskSale): Promise<Pick<NewBooking, 'siteName' | 'references'>> {
  if ((via === 'site') !== (site !== undefined)) {
    throw invalid('site.name', {
      ru: 'название площадки нужно только для её брони, и для неё оно обязательно',
      en: 'a booking from a travel site, and no other, needs the site’s name',
    });
  }
  if (!site) return {};
  const siteName = await siteSpelling(tx, site.name.trim());
  const reference = { system: siteSystemOf(siteName), number: plainText(site.number ?? '').trim() };
  if (reference.number === '') return { siteName };
  await tx.lock(`reference:${reference.system} ${reference.number}`);
  const earlier = await tx.db
    .selectFrom('booking_references')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .select(['bookings.id', 'bookings.number', 'status'])
    .where('system', '=', reference.system)
    .where('booking_references.number', '=', reference.number)
    .executeTakeFirst();
  if (earlier?.status === 'cancelled') {
    // A booking that was entered wrongly and cancelled gives its number to the right one.
    await tx.db
      .deleteFrom('booking_references')
      .where('booking_id', '=', earlier.id)
      .where('system', '=', reference.system)
      .execute();
  } else if (earlier) {
    const text = {
      ru: `Эта бронь площадки уже внесена: № ${earlier.number}`,
      en: `This site’s booking is already here: no. ${earlier.number}`,
    };
    throw new Refusal(409, 'already_entered', text, 'site.number', { number_booking: earlier.number });
  }
  return { siteName, references: [reference] };
}

export async function recordDeal(
  tx: Tx,
  bookingId: number,
  { reason = '' }: NonNullable<DeskWish['deal']>,
  facts: FactsOf<'booking.price_agreed'>,
): Promise<void> {
  if (reason.trim() === '') throw invalid('deal.reason', { ru: 'укажите причину', en: 'give the reason' });
  await recordAction(tx, 'booking.price_agreed', facts, { bookingId, reason });
}

export async function bookAtDesk(tx: Tx, wish: DeskSale): Promise<number> {
  const { contact, language, company, collected = 0 } = wish;
  const draftHash = await requireUnbooked(tx, wish.draft);
  const site = await siteOf(tx, wish);
  if (wish.rooms.some(({ door }) => door !== undefined)) await lockDoors(tx);
  await lockCategories(tx, wish.rooms);
  const { sale, usualTotal } = await weighDeskSale(tx, wish);
  if (sale.total !== wish.total) throw priceChanged(sale.total);
  if (company && !issuesInvoices(tx)) throw paymentNotAllowed();
  const booking = await insertBooking(tx, {
    contact: {
      ...contact,
      name: cleanName(contact.name),
      surname: cleanName(contact.surname),
      phone: contact.phone && requirePhone(contact.phone, 'guest.phone'),
    },
    status: 'confirmed',
    source: 'desk',
    via: wish.via,
    ...site,
    payment: company ? 'invoice' : 'hotel',
    company: company && checkCompany(company),
    wishes: wish.wishes?.trim(),
    arrivalTime: wish.arrivalTime,
    language,
    sale,
    draftHash,
  });
  const bookingId = booking.id;
  await relodge(tx, booking, placed(tx, wish, await lodgingsOf(tx, booking)));
  await attachToKnownGuest(tx, bookingId);
  if (wish.hasConsent) await recordConsent(tx, holderOf(bookingId), 'personal_data', language);
  if (collected > 0)
    await postPayment(tx, ofBooking(bookingId), { amount: collected, method: 'site', note: site.siteName });
  await announceCreated(tx, booking, wish.draft);
  if (wish.deal) await recordDeal(tx, bookingId, wish.deal, { from: usualTotal, to: sale.total });
  if (collected > 0) await recordAction(tx, 'bill.paid', { amount: collected, method: 'site' }, { bookingId });
  return bookingId;
}
