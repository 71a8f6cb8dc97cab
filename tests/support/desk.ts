import type { CallName, Input, Output } from '@contract/api/index';
import { DOUBLE } from './bookings';
import type { Client } from './client';
import type { TestHotel } from './hotel';

type BookingCall = Extract<CallName, `POST /desk/${'booking' | 'bill'}/${string}`>;
type Fields<Name extends BookingCall> = Omit<Input<Name>, 'number_booking' | 'version'>;

/** One booking's page, as a member of staff who always looks before acting. */
export function bookingPage(staff: Client, number_booking: string) {
  const read = () => staff.call('GET /desk/booking', { number_booking });
  const seen = async () => ({ number_booking, version: (await read()).booking.version });
  return {
    number_booking,
    read,
    seen,
    async act<Name extends BookingCall>(name: Name, fields?: Fields<Name>) {
      const reply = await staff.call(name, { ...(await seen()), ...fields } as Input<Name>);
      return reply as Output<'GET /desk/booking'>;
    },
    async refusal(name: BookingCall, fields?: object) {
      return staff.refusal(name, { ...(await seen()), ...fields });
    },
    /** Saves at the price that was quoted. */
    async revise(revision: Fields<'POST /desk/booking/revise'>) {
      const { price } = await staff.call('POST /desk/booking/revise-quote', { number_booking, ...revision });
      return staff.call('POST /desk/booking/revise', { ...(await seen()), ...revision, total: price.total });
    },
    /** Each room's doors, as `101 10–12` for the nights of 10 and 11 June. */
    async doors() {
      return (await read()).stays.map(({ doors }) =>
        doors.map(({ door, start, finish }) => `${door} ${start.slice(8)}–${finish.slice(8)}`).join(', '),
      );
    },
    async setDeparture(finish: string) {
      const { price } = await staff.call('POST /booking/mypricebooking', { number_booking, finish });
      return staff.call('POST /booking/changebooking', { ...(await seen()), changed: { finish }, total: price.total });
    },
  };
}

export type Sale = Partial<Input<'POST /desk/sale'>>;

/** A double for 10–12 June, by phone, to a guest with no email. */
export const saleRequest = (changes: Sale = {}) => ({
  start: '2027-06-10',
  finish: '2027-06-12',
  rooms: [DOUBLE],
  via: 'phone' as const,
  guest: { name: 'Анна', surname: 'Примерова' },
  guest_lang: 'en' as const,
  ...changes,
});

/** Sells at whatever the price is now. */
export async function sell(staff: Client, changes: Sale = {}) {
  const request = saleRequest(changes);
  const { total } = await staff.call('POST /desk/sale/quote', request);
  return bookingPage(staff, (await staff.call('POST /desk/sale', { ...request, total })).number_booking);
}

/** A receptionist who stays signed in however far the test moves the clock. */
export async function tirelessStaff(hotel: TestHotel) {
  const staff = await hotel.staff();
  const at = async (dayAndTime: string) => {
    hotel.setTime(`2027-06-${dayAndTime.replace(' ', 'T')}:00+03:00`);
    Object.assign(staff.headers, (await hotel.staff()).headers);
  };
  return { staff, at };
}

/** Rooms of a category that a guest could book for every one of these nights. */
export async function freeRooms(client: Client, category: string, start: string, finish: string) {
  const { rooms } = await client.call('POST /booking/available', { start, finish, rooms: [{ adults: 1 }] });
  return rooms[0]?.offers.find((offer) => offer.category === category)?.free ?? 0;
}
