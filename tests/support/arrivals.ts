import type { Traveller } from '@contract/traveller-schema';
import { HEADERS } from '@contract/protocol';
import { importBookings } from '../../server/features/transfer/import';
import type { Client } from './client';
import type { TestHotel } from './hotel';

/** 15:00 on the day that `importArrivals` arrive. */
export const ARRIVAL_TIME = '2027-06-10T12:00:00Z';

export const CODED = {
  locks: { provider: 'ttlock' },
  selfCheckIn: { wifi: { network: 'Lobby-net', password: 'made-up' } },
};

export const MOTHER: Traveller = {
  surname: 'Петрова',
  name: 'Анна',
  sex: 'female',
  birthday: '1990-05-17',
  birthplace: 'Примерск',
  citizenship: 'RU',
  address: 'Примерск, Тестовая, 1',
  document: 'internal_passport',
  document_number: '0019 123456',
  issued_on: '2019-06-04',
  issued_by: 'ОВД Примерска',
  department: '000-001',
};

export const SON: Traveller = {
  ...MOTHER,
  name: 'Лев',
  surname: 'Петров',
  sex: 'male',
  birthday: '2020-02-03',
  with_parent: true,
  document: 'birth_certificate',
  document_number: 'IV-КЛ 000816',
  issued_on: '2020-02-20',
  department: undefined,
};

export const FOREIGNER: Traveller = {
  surname: 'Sample',
  name: 'Sam',
  sex: 'male',
  birthday: '1985-01-02',
  birthplace: 'Exampleton',
  citizenship: 'DE',
  document: 'foreign_passport',
  document_number: 'C00X00077',
  issued_on: '2022-03-04',
  expires_on: '2032-03-03',
  permit: 'visa',
  permit_number: '00 0000001',
  permit_until: '2027-12-01',
  migration_card: '0000 0000001',
  entered_on: '2027-05-19',
  purpose: 'tourism',
};

export const SIGNED = { rules: true as const, consent: true as const, signature: [[10, 10, 200, 120, 400, 40]] };

interface Imported {
  number: string;
  surname?: string;
  paid?: number;
  start?: string;
  category?: string;
}

/** Stays until 12 June for 20,000 ₽, from another system. Returns our own numbers. */
export async function importArrivals(hotel: TestHotel, ...stays: Imported[]) {
  const rows = stays.map(
    ({ number, surname = 'Петрова', paid = 0, start = '10.06.2027', category = 'double' }) =>
      `${number};Подтверждена;${start};12.06.2027;${category};2;${surname};Анна;+79001112233;anna@example.com;20000;${paid}`,
  );
  const header = 'Номер брони;Статус;Заезд;Выезд;Категория;Взрослых;Фамилия;Имя;Телефон;Почта;Сумма;Оплачено';
  await importBookings(hotel.ctx, Buffer.from([header, ...rows].join('\n')), {});
  const known = await hotel.ctx.db
    .selectFrom('booking_references as other')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .select(['other.number as theirs', 'bookings.number'])
    .execute();
  return stays.map(({ number }) => known.find(({ theirs }) => theirs === number)!.number);
}

/** A new visit to a kiosk: an enrolled one, if `device` is its client. */
export async function atKiosk(hotel: TestHotel, device?: Client) {
  return (await hotel.visitor()).with({ [HEADERS.mode]: 'kiosk', ...device?.headers });
}

/** One visitor's check-in of one room. */
export function checkingIn(client: Client, number_booking: string, position = 0) {
  const byRoom = { number_booking, position };
  const view = () => client.call('POST /arrival/view', { number_booking });
  return {
    client,
    byRoom,
    view,
    room: async () => (await view()).rooms.find((room) => room.position === position)!,
    async register(...people: Traveller[]) {
      for (const [place, person] of people.entries())
        await client.call('POST /arrival/person', { ...byRoom, place, person });
      return (await client.call('POST /arrival/sign', { ...byRoom, ...SIGNED })).rooms.find(
        (room) => room.position === position,
      )!;
    },
    ask: () => client.call('POST /arrival/ask', { ...byRoom, reason: 'document' }),
    arrive: async () =>
      (await client.call('POST /arrival/room', byRoom)).rooms.find((room) => room.position === position)!,
  };
}

export async function findAtKiosk(hotel: TestHotel, number: string, surname = 'Petrova', device?: Client) {
  const kiosk = await atKiosk(hotel, device);
  return checkingIn(kiosk, (await kiosk.call('POST /arrival/find', { number, surname })).number_booking);
}

/** Confirms the oldest request for a document check, or the one with this id. */
export async function confirmAtDesk(hotel: TestHotel, id?: number) {
  const staff = await hotel.staff();
  const request = (await staff.call('GET /desk/requests')).find(
    (each) => each.reason === 'document' && (id ?? each.id) === each.id,
  )!;
  await staff.call('POST /desk/requests/confirm', { id: request.id, registration: request.registration });
}

/** The token of the newest letter's link, which its QR code holds too. */
export async function letterToken(hotel: TestHotel, to = 'anna@example.com') {
  await hotel.drain();
  const letters = await hotel.nobody.call('GET /sandbox/mail', { to });
  return new URL(letters.find(({ booking_link }) => booking_link)!.booking_link!).searchParams.get('link')!;
}
