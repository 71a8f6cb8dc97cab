import type { Traveller } from '@contract/traveller-schema';
import type { Client } from './client';
import type { TestHotel } from './hotel';

export const CITIZEN: Traveller = {
  surname: 'Примерова',
  name: 'Анна',
  patronymic: 'Игоревна',
  sex: 'female',
  birthday: '1990-01-02',
  birthplace: 'г. Примерск',
  citizenship: 'RU',
  address: 'г. Примерск, ул. Условная, д. 1',
  document: 'internal_passport',
  document_number: '0019 000123',
  issued_on: '2019-06-04',
  issued_by: 'Отделом МВД по г. Примерску',
  department: '000-001',
};

export const FOREIGNER: Traveller = {
  surname: 'Mustermann',
  name: 'Erik',
  sex: 'male',
  birthday: '1985-03-04',
  birthplace: '=1+1',
  citizenship: 'DE',
  document: 'foreign_passport',
  document_number: '000456789',
  issued_on: '2022-02-02',
  expires_on: '2032-02-01',
  permit: 'visa',
  permit_number: '00778899',
  permit_until: '2027-12-31',
  migration_card: '0027 0004321',
  entered_on: '2027-05-30',
  purpose: 'tourism',
};

export const SIGNATURE = [[60, 220, 160, 60, 240, 230, 330, 110, 420, 210, 560, 120, 800, 170]];

/** A booking's first room at the desk, as a member of staff who always looks before acting. */
export function registrationPage(staff: Client, number_booking: string) {
  const read = async () => (await staff.call('GET /desk/registration', { number_booking })).rooms[0]!;
  const seen = async () => {
    const { registration } = await read();
    return {
      number_booking,
      position: 0,
      registration: registration && { id: registration.id, revision: registration.revision },
    };
  };
  return {
    read,
    seen,
    async add(...people: Traveller[]) {
      for (const person of people) await staff.call('POST /desk/registration/person', { ...(await seen()), person });
    },
    async settle(what: 'sign' | 'confirm') {
      const { registration, ...room } = await seen();
      await staff.call(`POST /desk/registration/${what}`, { ...room, registration: registration! });
    },
    documents: async () => staff.call('GET /desk/registration/documents', { id: (await read()).registration!.id }),
  };
}

/** Hands a kiosk's request over to a phone, which sends a photo. */
export async function sendPhoto(hotel: TestHotel, visit: Client, number_booking: string, jpeg: string) {
  const { token } = await visit.call('POST /arrival/handoff', { number_booking, position: 0 });
  const phone = await hotel.visitor();
  const { request } = await phone.call('POST /arrival/open', { by: 'photo', token });
  await phone.call('POST /arrival/photo', { request: request!, jpeg });
}

/** A new visit to a kiosk by someone who knows only the number and the surname: they register, sign and ask for a check. */
export async function askWithoutProof(hotel: TestHotel, kiosk: Client, number_booking: string, people: Traveller[]) {
  const visit = kiosk.with((await hotel.visitor()).headers);
  const room = { number_booking, position: 0 };
  await visit.call('POST /arrival/find', {
    number: number_booking,
    surname: (await hotel.booking(number_booking)).surname,
  });
  for (const [place, person] of people.entries()) await visit.call('POST /arrival/person', { ...room, place, person });
  await visit.call('POST /arrival/sign', { ...room, rules: true, consent: true, signature: SIGNATURE });
  await visit.call('POST /arrival/ask', { ...room, reason: 'document' });
  return visit;
}
