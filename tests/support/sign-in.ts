import { HEADERS } from '@contract/protocol';
import { addStaff, type StaffRole } from '../../server/services/identity/staff';
import type { Client } from './client';
import type { TestHotel } from './hotel';

export const STAFF_PASSWORD = 'correct horse battery';

/** The code of the newest demo call to a phone. */
export async function lastCode(client: Client, phone: string) {
  const [call] = await client.call('GET /sandbox/calls', { phone });
  return call!.from.slice(-4);
}

/** Signs in as a guest does, and keeps the client's other tokens. */
export async function signInByCall(
  client: Client,
  phone: string,
  more: { social_link?: string; lang?: 'ru' | 'en' } = {},
) {
  await client.call('POST /login/signup', { login: phone });
  const password = await lastCode(client, phone);
  const { token } = await client.call('POST /login/loginauth', { login: phone, password, consent: true, ...more });
  return client.with({ [HEADERS.account]: token });
}

/** An account that can really sign in, with STAFF_PASSWORD. */
export async function hireStaff(hotel: TestHotel, login: string, role: StaffRole = 'reception') {
  await addStaff(hotel.ctx, { login, name: login, role, password: STAFF_PASSWORD });
  return { login, password: STAFF_PASSWORD };
}
