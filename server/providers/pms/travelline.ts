import { wallClock } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import type { PmsProperty, PmsProvider, PmsRoom } from './provider';
import { field } from './travelline-fields';
import { isProblem, type TravellineAccount, travellineCalls } from './travelline-http';
import { followSummaries, readAll, searchReservations } from './travelline-lists';
import { readBooking, readName, readOffers, readProperty, readReservation, readRooms } from './travelline-replies';
import { travellineWriter } from './travelline-writes';

const ROOMS_IN_A_NAME = 3;

/** Without the content API a room type has no name, so it goes by its first rooms. */
function roomTypesOf(rooms: PmsRoom[]): PmsProperty['roomTypes'] {
  return [...new Set(rooms.map(({ roomTypeId }) => roomTypeId))].map((id) => {
    const names = rooms.filter(({ roomTypeId }) => roomTypeId === id).map(({ name }) => name);
    return { id, name: names.slice(0, ROOMS_IN_A_NAME).join(', ') + (names.length > ROOMS_IN_A_NAME ? '…' : '') };
  });
}

/** An error handler that gives `value` if the hotel has not granted access to the API. */
const ifNotGranted =
  <Value>(value: Value) =>
  (error: unknown): Value => {
    if (isProblem(error, 'forbidden', 'missing')) return value;
    throw error;
  };

export function travelline(basics: Basics, account: TravellineAccount, mayWrite: boolean): PmsProvider {
  const call = travellineCalls(basics, account);
  let knownZone: string | undefined;

  async function content(): Promise<PmsProperty> {
    const { body } = await call({ api: 'content', path: [], urgency: 'now' }).catch(ifNotGranted({ body: null }));
    const property = readProperty(body);
    knownZone = property.timezone ?? basics.hotel.timezone;
    return property;
  }

  /** TravelLine's times are by the zone that it has for the hotel, even if Foyer was given another. */
  const timezone = async (): Promise<string> => knownZone ?? (await content()).timezone ?? basics.hotel.timezone;

  const rooms = async (): Promise<PmsRoom[]> =>
    readRooms(await readAll(call, { api: 'pms', path: ['rooms'], urgency: 'now' }, 'rooms'));

  return {
    system: 'travelline',
    title: 'TravelLine',
    propertyId: account.propertyId,
    isPretend: false,
    mayWrite,
    roomTypeOf: ({ travellineId }) => travellineId,
    ...travellineWriter(call, timezone),
    async check() {
      const query = { maxPageSize: '1' };
      if (await call({ api: 'pms', path: ['rooms'], query, urgency: 'now' }).catch(ifNotGranted(null))) return 'full';
      await call({ api: 'read', path: ['bookings'], query: { count: '1' }, quota: 'summaries', urgency: 'now' });
      return 'read';
    },
    async property() {
      const property = await content();
      if (property.roomTypes.length > 0) return property;
      return { ...property, roomTypes: roomTypesOf(await rooms().catch(ifNotGranted([]))) };
    },
    rooms,
    async offers({ start, finish, adults, children }) {
      const query = { arrivalDate: start, departureDate: finish, adults: String(adults), childAges: children };
      const { body } = await call({ api: 'search', path: ['room-stays'], query, quota: 'search', urgency: 'now' });
      return readOffers(body);
    },
    async list(access, cursor) {
      const now = basics.now();
      if (access === 'full') return searchReservations(call, cursor, now, await timezone());
      return followSummaries(call, cursor, now, wallClock(now, basics.hotel.timezone).day);
    },
    async booking(access, number, urgency) {
      if (access === 'read') {
        const { body } = await call({ api: 'read', path: ['bookings', number], quota: 'booking', urgency });
        return readBooking(body, number);
      }
      const zone = await timezone();
      const { body } = await call({ api: 'pms', path: ['reservations', number], urgency });
      return readReservation(body, number, zone);
    },
    async guest(id, urgency) {
      const reply = await call({ api: 'pms', path: ['guests', id], urgency }).catch(ifNotGranted(null));
      return readName(field(reply?.body, 'guest.personName'));
    },
  };
}
