import type { Input } from '@contract/api/index';
import { DOUBLE } from './bookings';
import { sellWithDocuments } from './documents';
import type { TestHotel } from './hotel';
import { checkIn, checkOut } from './stays';

export const EIGHT_DOORS = {
  now: '2027-06-08T12:00:00Z',
  settings: {
    categories: [
      {
        id: 'double',
        name: { ru: 'Стандарт', en: 'Standard' },
        rooms: ['101', '102', '103', '104', '105', '106', '107', '108'],
        adults: 2,
        price: 10_000,
      },
    ],
  },
};

type Times = Pick<NonNullable<Input<'POST /desk/booking/revise'>['rooms']>[number], 'early' | 'late'>;

export async function sellDoor(
  hotel: TestHotel,
  door: string | undefined,
  start: string,
  finish: string,
  times?: Times,
) {
  const stay = await sellWithDocuments(await hotel.staff(), { start, finish, rooms: [{ ...DOUBLE, door }] });
  if (times) await stay.act('POST /desk/booking/revise', { rooms: [{ position: 0, ...times }] });
  return stay.number_booking;
}

/**
 * Brings a hotel of EIGHT_DOORS to 11:00 on 10 June. Guests have left 101, 102 and 103, and come to 102 at the usual time
 * and to 103 at 13:00. Those in 104 stay until 16:00, and those in 105 for days more. Gives the booking in 104.
 */
export async function bringToChangeover(hotel: TestHotel) {
  const stayIn = async (door: string, finish: string, times?: Times) => {
    const number = await sellDoor(hotel, door, '2027-06-08', finish, times);
    await checkIn(hotel, number, [door]);
    return number;
  };
  const gone = [];
  for (const door of ['101', '102', '103']) gone.push(await stayIn(door, '2027-06-10'));
  const lingering = await stayIn('104', '2027-06-10', { late: { time: '16:00', price: 150_000 } });
  await stayIn('105', '2027-06-14');
  for (const number of gone) await checkOut(hotel, number);
  await sellDoor(hotel, '102', '2027-06-10', '2027-06-12');
  await sellDoor(hotel, '103', '2027-06-10', '2027-06-12', { early: { time: '13:00', price: 100_000 } });
  return lingering;
}
