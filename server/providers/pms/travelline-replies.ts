import { allocate, sum } from '@contract/money';
import {
  type PmsBooking,
  PmsError,
  type PmsName,
  type PmsOffer,
  type PmsProperty,
  type PmsRoom,
  type PmsStay,
} from './provider';
import {
  asCount,
  asText,
  field,
  listAt,
  localAt,
  localInstantAt,
  moneyAt,
  neededList,
  neededText,
  textAt,
  unreadable,
  utcAt,
} from './travelline-fields';

const STATUSES = new Map<string, PmsStay['status']>([
  ['New', 'confirmed'],
  ['CheckedIn', 'checked_in'],
  ['CheckedOut', 'checked_out'],
  ['Cancelled', 'cancelled'],
]);

/** The read API names a travel site only by its code. */
const SITES = new Map([
  ['OTK', 'Ostrovok'],
  ['BR2', 'Bronevik'],
  ['H1C', '101hotels'],
  ['SUT', 'Sutochno'],
]);

export function readName(person: unknown): PmsName | null {
  const name = { surname: textAt(person, 'lastName'), name: textAt(person, 'firstName') };
  return name.surname || name.name ? name : null;
}

function readDates(
  stay: unknown,
  from: string,
  to: string,
): Pick<PmsStay, 'start' | 'finish' | 'checkIn' | 'checkOut'> {
  const [arrival, departure] = [localAt(stay, from), localAt(stay, to)];
  if (!arrival || !departure || departure.day < arrival.day) throw unreadable('dates');
  return { start: arrival.day, finish: departure.day, checkIn: arrival.time, checkOut: departure.time };
}

/** A stay that is left out would count as cancelled, so the booking is read whole or not at all. */
function checked(booking: PmsBooking, reply: unknown): PmsBooking {
  const { number, stays, isCancelled } = booking;
  if (![number, ''].includes(textAt(reply, 'number'))) throw unreadable('number');
  if (stays.length === 0 && !isCancelled) throw unreadable('roomStays');
  if (new Set(stays.map(({ id }) => id)).size < stays.length) throw unreadable('ids of its stays');
  return booking;
}

function readStay(stay: unknown, customer: unknown, isCancelled: boolean, timezone: string): PmsStay {
  const checkedInAt = localInstantAt(stay, 'actualCheckInDateTime', timezone);
  const checkedOutAt = localInstantAt(stay, 'actualCheckOutDateTime', timezone);
  const status = STATUSES.get(
    textAt(stay, 'status') || (checkedOutAt ? 'CheckedOut' : checkedInAt ? 'CheckedIn' : 'New'),
  );
  if (!status) throw unreadable('status');
  const guestIds = [...new Set(listAt(stay, 'guestsIds').map(asText))].filter(Boolean);
  const [total, due] = [moneyAt(stay, 'totalPrice.amount.value'), moneyAt(stay, 'totalPrice.payAmount.value')];
  return {
    id: neededText(stay, 'pmsRoomStayId'),
    status: isCancelled && status === 'confirmed' ? 'cancelled' : status,
    roomTypeId: neededText(stay, 'roomTypeId'),
    roomId: textAt(stay, 'roomId') || null,
    ...readDates(stay, 'checkInDateTime', 'checkOutDateTime'),
    checkedInAt,
    checkedOutAt,
    adults: asCount(field(stay, 'guestCount.adults')) ?? Math.max(1, guestIds.length),
    children: Array.from({ length: asCount(field(stay, 'guestCount.children')) ?? 0 }, () => null),
    guests: guestIds.map((id) => ({
      id,
      name: id === textAt(customer, 'pmsPersonId') ? readName(field(customer, 'personName')) : null,
    })),
    total: total !== null && total >= 0 ? total : null,
    due: due === null ? null : Math.max(0, due),
  };
}

/** From the PMS API. */
export function readReservation(body: unknown, number: string, timezone: string): PmsBooking {
  const reply = field(body, 'reservation');
  const customer = field(reply, 'customer');
  const isCancelled = ['Cancelled', 'Released'].includes(textAt(reply, 'reservationStatus'));
  const stays = listAt(reply, 'roomStays');
  const firstOf = (list: unknown[], path: string): string => list.map((each) => textAt(each, path)).find(Boolean) ?? '';
  return checked(
    {
      number,
      customer: {
        ...(readName(field(customer, 'personName')) ?? { surname: '', name: '' }),
        phone: firstOf(listAt(customer, 'phones'), 'phoneNumber'),
        email: firstOf(listAt(customer, 'emails'), 'address'),
      },
      language: /^(ru|$)/i.test(textAt(reply, 'customerLanguageCode')) ? 'ru' : 'en',
      site: textAt(reply, 'channelInformation.channelName') || null,
      wishes: textAt(reply, 'customerComment'),
      currency: textAt(reply, 'currencyCode') || firstOf(stays, 'totalPrice.amount.currencyCode') || 'RUB',
      isCancelled,
      stays: stays.map((stay) => readStay(stay, customer, isCancelled, timezone)),
    },
    reply,
  );
}

/** The read API gives the prepayment and some services for the whole booking. Each stay gets its share by price. */
function shareMoney(reply: unknown, stays: unknown[]): Pick<PmsStay, 'total' | 'due'>[] {
  const shared = (path: string): number[] | null => {
    const own = stays.map((stay) => moneyAt(stay, path) ?? -1);
    if (own.some((price) => price < 0)) return null;
    const rest = Math.max(0, (moneyAt(reply, path) ?? 0) - sum(own));
    const shares = allocate(rest, sum(own) > 0 ? own : own.map(() => 1));
    return own.map((price, index) => price + (shares[index] ?? 0));
  };
  const [totals, taxed] = [shared('total.priceBeforeTax'), shared('total.priceAfterTax')];
  const prepaid = moneyAt(reply, 'guaranteeInfo.totalPrepaid');
  const dues = taxed && prepaid !== null ? allocate(Math.max(0, sum(taxed) - prepaid), taxed) : null;
  return stays.map((_, index) => ({ total: totals?.[index] ?? null, due: dues?.[index] ?? null }));
}

/** From the read API, which knows nothing of doors, contacts and check-ins. */
export function readBooking(body: unknown, number: string): PmsBooking {
  const reply = field(body, 'booking');
  const isCancelled =
    textAt(reply, 'status') === 'Cancelled' ||
    (!textAt(reply, 'status') && utcAt(reply, 'cancellation.cancelledDateTime') !== null);
  const stays = listAt(reply, 'roomStays');
  const money = shareMoney(reply, stays);
  const code = textAt(reply, 'source.type') === 'Channel' ? textAt(reply, 'source.code') : '';
  return checked(
    {
      number,
      customer: { ...(readName(field(reply, 'customer')) ?? { surname: '', name: '' }), phone: '', email: '' },
      language: 'ru',
      site: SITES.get(code) ?? (code || null),
      wishes: '',
      currency: textAt(reply, 'currencyCode') || 'RUB',
      isCancelled,
      hasPlacesForIds: true,
      stays: stays.map((stay, position) => {
        const names = listAt(stay, 'guests').flatMap((guest) => readName(guest) ?? []);
        return {
          id: textAt(stay, 'index') || String(position),
          status: isCancelled ? 'cancelled' : 'confirmed',
          roomTypeId: neededText(stay, 'roomType.id'),
          roomId: null,
          ...readDates(stay, 'stayDates.arrivalDateTime', 'stayDates.departureDateTime'),
          checkedInAt: null,
          checkedOutAt: null,
          adults: asCount(field(stay, 'guestCount.adultCount')) ?? Math.max(1, names.length),
          children: listAt(stay, 'guestCount.childAges').map(asCount),
          guests: names.map((name) => ({ id: `${name.surname} ${name.name}`, name })),
          total: null,
          due: null,
          ...money[position],
        };
      }),
    },
    reply,
  );
}

function knownZone(timeZone: string): string | null {
  try {
    new Intl.DateTimeFormat('en', { timeZone }).format();
    return timeZone;
  } catch {
    return null;
  }
}

export function readProperty(body: unknown): PmsProperty {
  const named = (list: unknown[]): PmsProperty['roomTypes'] =>
    list
      .map((each) => ({ id: textAt(each, 'id'), name: textAt(each, 'name') || textAt(each, 'id') }))
      .filter(({ id }) => id);
  return {
    name: textAt(body, 'name'),
    timezone: knownZone(textAt(body, 'timeZone.id')),
    roomTypes: named(listAt(body, 'roomTypes')),
    ratePlans: named(listAt(body, 'ratePlans')),
  };
}

export function readRooms(list: unknown[]): PmsRoom[] {
  const rooms = list
    .map((room) => ({
      id: textAt(room, 'id'),
      name: textAt(room, 'displayName') || textAt(room, 'id'),
      roomTypeId: textAt(room, 'roomTypeId'),
    }))
    .filter(({ id, roomTypeId }) => id && roomTypeId);
  return [...new Map(rooms.map((room) => [room.id, room])).values()];
}

/** An offer that cannot be read, or is not in roubles, is not shown. */
export function readOffers(body: unknown): PmsOffer[] {
  const offers = neededList(body, 'roomStays');
  // A search without rights is answered as if nothing were free, with only a warning to tell the two apart.
  const lacksRights = listAt(body, 'warnings').some((warning) => textAt(warning, 'code') === 'NotEnoughRights');
  if (offers.length === 0 && lacksRights) throw new PmsError('forbidden');
  return offers.flatMap((offer) => {
    const [roomTypeId, ratePlanId] = [textAt(offer, 'roomType.id'), textAt(offer, 'ratePlan.id')];
    const [price, free] = [moneyAt(offer, 'total.priceBeforeTax'), asCount(field(offer, 'availability'))];
    const isInRoubles = ['RUB', ''].includes(textAt(offer, 'currencyCode'));
    if (!roomTypeId || !ratePlanId || price === null || price < 0 || !free || !isInRoubles) return [];
    const [meal, link] = [textAt(offer, 'mealPlanCode'), textAt(offer, 'bookingFormLink')];
    return {
      roomTypeId,
      ratePlanId,
      free,
      total: price + (moneyAt(offer, 'total.taxAmount') ?? 0),
      meal: meal && meal !== 'RoomOnly' ? meal : null,
      isFreeToCancel: field(offer, 'cancellationPolicy.freeCancellationPossible') === true,
      freeUntil: utcAt(offer, 'cancellationPolicy.freeCancellationDeadlineUtc'),
      link: /^https?:\/\/\S+$/i.test(link) ? link : null,
    };
  });
}
