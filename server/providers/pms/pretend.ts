import { addDays, instantAt, MINUTE_MS } from '@contract/dates';

import { nameOf, today } from '../../hotel/lookup';
import type { Basics } from '../../platform/core/context';
import { dueOf, editBooks, freeRooms, type Kept, pretendPrice, pretendRoomType, readBooks } from './pretend-books';
import { checkInRefusal, checkOutRefusal, roomRefusal } from './pretend-rules';
import { PmsError, type PmsPayment, type PmsProvider, type PmsWriter } from './provider';

const RATE_PLAN = { id: 'standard', name: { ru: 'Стандартный', en: 'Standard' } };

const staysOf = (all: Kept[]): Kept['booking']['stay'][] => all.map(({ booking }) => booking.stay);

const markOf = ({ at, methodId, amount }: PmsPayment): string => [Math.floor(at / MINUTE_MS), methodId, amount].join();

function refuse(words: string | null): void {
  if (words) throw new PmsError('refused', words);
}

function pretendWriter(basics: Basics): PmsWriter {
  async function edit(number: string, change: (kept: Kept, all: Kept[]) => void): Promise<void> {
    if (!(await editBooks(basics.db, number, change))) throw new PmsError('missing');
  }

  return {
    setRoom: (number, _stay, roomId) =>
      edit(number, ({ booking: { stay } }, all) => {
        refuse(roomRefusal(stay, roomId, staysOf(all)));
        stay.roomId = roomId;
      }),
    checkIn: (number, _stay, at) =>
      edit(number, ({ booking: { stay } }, all) => {
        refuse(checkInRefusal(stay, staysOf(all), today(basics), stay.start));
        stay.status = 'checked_in';
        stay.checkedInAt = at;
      }),
    checkOut: (number, _stay, at) =>
      edit(number, (kept) => {
        const { stay } = kept.booking;
        refuse(checkOutRefusal(stay, dueOf(kept), today(basics), stay.finish));
        stay.status = 'checked_out';
        stay.checkedOutAt = at;
      }),
    paymentMethod: (_number, _stay, like) => Promise.resolve(like),
    pay: (number, _stay, payment) =>
      edit(number, ({ payments }) => {
        if (!payments.map(markOf).includes(markOf(payment))) payments.push(payment);
      }),
    // People try the sandbox with their own passports, so it keeps none.
    setDocument: () => Promise.resolve(),
  };
}

/** The sandbox's stand-in for TravelLine, whose bookings are rows of a table. */
export function pretendPms(basics: Basics): PmsProvider {
  const { db, hotel } = basics;
  return {
    system: 'travelline',
    title: 'TravelLine',
    propertyId: 'pretend',
    isPretend: true,
    mayWrite: true,
    roomTypeOf: ({ travellineId }) => travellineId,
    ...pretendWriter(basics),
    check: () => Promise.resolve('full'),
    property: () =>
      Promise.resolve({
        name: '',
        timezone: hotel.timezone,
        roomTypes: hotel.categories.map((category) => ({ id: pretendRoomType(category), name: nameOf(category) })),
        ratePlans: [RATE_PLAN],
      }),
    rooms: () =>
      Promise.resolve(
        hotel.categories.flatMap(({ id, rooms }) =>
          (Array.isArray(rooms) ? rooms : []).map((name) => ({ id: name, name, roomTypeId: pretendRoomType({ id }) })),
        ),
      ),
    async offers({ start, finish, adults, children }) {
      const all = await readBooks(db);
      const freeUntil = instantAt(addDays(start, -1), hotel.checkIn, hotel.timezone);
      const isFreeToCancel = freeUntil > basics.now();
      return hotel.categories
        .filter((fit) => adults <= fit.adults && adults + children.length <= fit.adults + fit.children)
        .map((category) => ({
          roomTypeId: pretendRoomType(category),
          ratePlanId: RATE_PLAN.id,
          free: freeRooms(category, all, start, finish),
          total: pretendPrice(category, start, finish),
          meal: null,
          isFreeToCancel,
          freeUntil: isFreeToCancel ? freeUntil : null,
          link: `https://booking.example/?${new URLSearchParams({ room: category.id, start, finish })}`,
        }))
        .filter(({ free }) => free > 0);
    },
    async list(_access, cursor) {
      const seen = JSON.parse(cursor ?? '{}') as Record<number, number>;
      const all = await readBooks(db);
      return {
        found: all
          .filter(({ id, change }) => seen[id] !== change)
          .map(({ booking }) => ({ number: booking.number, arrival: booking.stay.start, isChanged: true })),
        cursor: JSON.stringify(Object.fromEntries(all.map(({ id, change }) => [id, change]))),
        hasMore: false,
      };
    },
    async booking(_access, number) {
      const kept = (await readBooks(db)).find(({ booking }) => booking.number === number);
      if (!kept) throw new PmsError('missing');
      const { stay, ...booking } = kept.booking;
      return { ...booking, isCancelled: stay.status === 'cancelled', stays: [{ ...stay, due: dueOf(kept) }] };
    },
    // Its stays name their guests.
    guest: () => Promise.resolve(null),
  };
}
