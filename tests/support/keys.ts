import { onTestFinished } from 'vitest';
import { doorKeyOf } from '../../server/domain/keys/codes';
import type { OpenHotel } from './api';
import { ANNA } from './bookings';
import { sell, tirelessStaff } from './desk';
import type { TestHotel } from './hotel';
import { localSmsGateway } from './sign-in-providers';
import { LocalTtlock } from './ttlock';

const DOORS = ['101', '102', '103', '104', '105', '106', '201', '202', '301', '401', '501'];

/** On the first floor, locks with gateways; on the second, without. 301 has a key box, 401 a key, and 501 no lock. */
export const CODED_HOTEL = {
  categories: [{ id: 'double', rooms: DOORS, adults: 2, price: 10000 }],
  locks: { provider: 'ttlock', doors: [{ door: '102', lock: 'Garden' }], keyBoxes: ['301'], ordinary: ['401'] },
  selfCheckIn: { dutyPhone: '+7 900 000-00-09' },
};

/** The desk of a hotel with door codes, at 15:20 on 10 June. */
export async function keyDesk(hotel: TestHotel) {
  const { staff, at } = await tirelessStaff(hotel);
  await at('10 15:20');
  const sellStay = async () => {
    const page = await sell(staff, { guest: ANNA });
    const { number_booking } = page;
    const room = async () => (await staff.call('GET /desk/keys/booking', { number_booking })).rooms[0]!;
    const key = async () => doorKeyOf(hotel.ctx, (await hotel.booking(number_booking)).stays[0]!);
    return {
      ...page,
      room,
      key,
      /** Its digits once the outbox has run, or else its state. */
      async code() {
        await hotel.drain();
        const now = await key();
        return now.state === 'ready' ? now.code : now.state;
      },
      replace: async () =>
        staff.call('POST /desk/keys/replace', { number_booking, position: 0, id: (await room()).id ?? undefined }),
      leave: () => page.act('POST /desk/booking/check-out', { allow_unpaid: true }),
      moveTo: (door: string) => page.act('POST /desk/booking/move', { position: 0, door }),
    };
  };
  return {
    staff,
    at,
    sellStay,
    async arrive(door: string) {
      const stay = await sellStay();
      await stay.act('POST /desk/booking/check-in', { doors: [door] });
      return stay;
    },
    async troubles() {
      await hotel.drain();
      return (await staff.call('GET /desk/attention')).keys;
    },
    openRequests: async () =>
      (await hotel.ctx.db.selectFrom('stay_requests').select('reason').where('status', '=', 'open').execute()).map(
        ({ reason }) => reason,
      ),
  };
}

/** A live hotel, with TTLock and sms.ru on loopback. Each lock's id is its door. */
export async function openCodedHotel(open: OpenHotel) {
  const cloud = await LocalTtlock.open(
    DOORS.slice(0, 8).map((door) => ({
      lockId: Number(door),
      lockAlias: door === '102' ? 'garden' : `Номер ${door}`,
      hasGateway: door < '200' ? 1 : 0,
    })),
  );
  onTestFinished(() => cloud.close());
  const sms = await localSmsGateway();
  const hotel = await open({ sandbox: false, settings: CODED_HOTEL, env: { ...cloud.env, ...sms.env } });
  cloud.now = hotel.now;
  return { hotel, cloud, sms, ...(await keyDesk(hotel)) };
}
