import type { Input, Output } from '@contract/api/index';
import type { Client } from './client';

type BookingCall =
  | `POST /desk/booking/${'check-in' | 'move' | 'check-out' | 'undo-check-out' | 'no-show' | 'contact' | 'note'}`
  | `POST /desk/bill/${'payment' | 'refund' | 'charge' | 'void' | 'waive'}`;
type Fields<Name extends BookingCall> = Omit<Input<Name>, 'number_booking' | 'version'>;

/** One booking's page, as a member of staff who always looks before acting. */
export function bookingPage(staff: Client, number_booking: string) {
  const read = () => staff.call('GET /desk/booking', { number_booking });
  const seen = async () => ({ number_booking, version: (await read()).booking.version });
  return {
    read,
    seen,
    async act<Name extends BookingCall>(name: Name, fields?: Fields<Name>) {
      const reply = await staff.call(name, { ...(await seen()), ...fields } as Input<Name>);
      return reply as Output<'GET /desk/booking'>;
    },
    async refusal(name: BookingCall, fields?: object) {
      return staff.refusal(name, { ...(await seen()), ...fields });
    },
    async setDeparture(finish: string) {
      const { price } = await staff.call('POST /booking/mypricebooking', { number_booking, finish });
      return staff.call('POST /booking/changebooking', { ...(await seen()), changed: { finish }, total: price.total });
    },
  };
}

/** Rooms of a category that a guest could book for every one of these nights. */
export async function freeRooms(client: Client, category: string, start: string, finish: string) {
  const { rooms } = await client.call('POST /booking/available', { start, finish, rooms: [{ adults: 1 }] });
  return rooms[0]?.offers.find((offer) => offer.category === category)?.free ?? 0;
}
