import { Type } from 'typebox';
import { expect, test } from 'vitest';
import { calls } from '@contract/api/index';
import { may, PERMISSIONS } from '@contract/permissions';
import { HEADERS } from '@contract/protocol';
import type { Calls } from '@contract/schema';
import type { DeclaredRoute } from '../../server/app/http/app';
import { assertAccess } from '../../server/platform/http/access';
import { identify } from '../../server/services/identity/identify';
import { openHotel } from '../support/api';
import { ANNA, book } from '../support/bookings';
import type { Client } from '../support/client';
import { givePoints } from '../support/discounts';
import type { TestHotel } from '../support/hotel';
import { MASSAGE, order, SHOPS } from '../support/orders';
import { saveCard } from '../support/payments';
import { CITIZEN, registrationPage } from '../support/register';
import { sampleInput } from '../support/sample-input';

// These tests ask the server for its routes, so a new route is tested as soon as it is served.

const nameOf = ({ method, url }: DeclaredRoute) => `${method} ${url.slice('/api'.length)}` as keyof Calls;

/** The inputs of routes that answer with bytes, and so are not calls of the contract. */
const OUTSIDE_THE_CONTRACT: Record<string, object> = {
  'POST /webchat/file': Type.Object({ webchat_id: Type.String({ minLength: 43 }), id: Type.String() }),
};

/** Calls a route with an input that fits its schema, and takes whatever comes back as text. */
async function probe(
  hotel: TestHotel,
  client: Client,
  route: DeclaredRoute,
  known: Record<string, string | number> = {},
) {
  const schema = (calls as Calls)[nameOf(route)]?.input ?? OUTSIDE_THE_CONTRACT[nameOf(route)];
  const input = (schema ? sampleInput(schema, known) : {}) as Record<string, string>;
  const path = route.url.replace(/:\w+|\*/g, String(known.id ?? 1));
  const isGet = route.method === 'GET' || route.method === 'HEAD';
  const response = await fetch(hotel.url + path + (isGet ? `?${new URLSearchParams(input).toString()}` : ''), {
    method: route.method,
    headers: { ...client.headers, [HEADERS.idempotency]: crypto.randomUUID(), 'content-type': 'application/json' },
    ...(!isGet && { body: JSON.stringify(input) }),
  });
  return { status: response.status, text: await response.text() };
}

test('every route declares who may call it, and one that does not is closed even to an admin', async () => {
  const hotel = await openHotel();
  const { routes } = hotel.server;
  expect(routes.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(calls)));
  expect(routes.filter(({ access }) => access === undefined)).toEqual([]);
  expect(
    routes
      .filter(({ access }) => ['change-phone', 'delete-chats', 'mailings'].includes(access!))
      .map(nameOf)
      .sort(),
  ).toEqual(['GET /desk/mail/audience', 'POST /desk/chat/delete', 'POST /desk/guest/phone', 'POST /desk/mail/offer']);
  expect(
    routes.filter(({ url, access }) => /^\/api\/desk\/(regist|requests\/)/.test(url) && access !== 'documents'),
  ).toEqual([]);
  const admin = await identify(hotel.ctx, (await hotel.staff('admin')).headers, '127.0.0.1');
  expect(() => assertAccess(undefined, admin)).toThrow(/not allowed/);
});

test("nobody gets 401, a guest's token opens nothing at the desk, and reception nothing of an admin's or a guest's", async () => {
  const hotel = await openHotel();
  const [guest, reception] = [await hotel.guest(), await hotel.staff()];
  const forged = hotel.nobody.with({
    [HEADERS.account]: 'forged',
    [HEADERS.visitor]: 'forged',
    [HEADERS.device]: 'forged',
  });
  for (const route of hotel.server.routes) {
    const expectStatus = async (client: Client, status: number) =>
      expect.soft((await probe(hotel, client, route)).status, nameOf(route)).toBe(status);
    if (route.access !== 'public' && route.access !== 'owner') {
      await expectStatus(hotel.nobody, 401);
      await expectStatus(forged, 401);
    }
    const permission = PERMISSIONS.find((name) => name === route.access);
    if (route.url.startsWith('/api/desk') || permission) await expectStatus(guest, 403);
    if (route.access === 'guest' || (permission && !may({ role: 'reception' }, permission)))
      await expectStatus(reception, 403);
  }
});

test('of all that staff can do, housekeeping can only see rooms, mark them and report faults', async () => {
  const hotel = await openHotel();
  const housekeeping = await hotel.staff('housekeeping');
  const open = [];
  for (const route of hotel.server.routes) {
    const isClosed =
      route.url.startsWith('/api/desk') || route.access === 'guest' || PERMISSIONS.includes(route.access);
    if (isClosed && (await probe(hotel, housekeeping, route)).status !== 403) open.push(nameOf(route));
  }
  expect(open.sort()).toEqual([
    'GET /desk/faults',
    'GET /desk/housekeeping',
    'POST /desk/faults',
    'POST /desk/rooms/state',
  ]);
});

test("no route shows or changes a guest's things for nobody, another guest or housekeeping, whatever numbers they know", async () => {
  const hotel = await openHotel({ settings: SHOPS });
  const anna = (await hotel.guest()).with((await hotel.visitor()).headers);
  const { number_booking } = await book(anna, { wishes: 'Секретное пожелание' });
  const massage = await order(anna, MASSAGE, { comment: 'Секретный комментарий' });
  const card_id = await saveCard(anna);
  await anna.call('POST /booking/pay', { number: number_booking });
  await givePoints(hotel, anna, 700);
  const registration = registrationPage(await hotel.staff(), number_booking);
  await registration.add({ ...CITIZEN, address: 'Секретный адрес' });
  const holdings = () =>
    Promise.all([
      anna.call('GET /user/info'),
      anna.call('GET /user/trips'),
      anna.call('GET /booking/list'),
      anna.call('GET /orders/list'),
      anna.call('GET /paycard/getcard'),
      registration.documents(),
    ]);
  const before = await holdings();

  const ids = { number_booking, card_id, user_id: anna.userId };
  const guesses: Record<string, string | number>[] = [
    { ...ids, number: number_booking, id: number_booking, order: number_booking },
    { ...ids, kind: 'order', number: massage.id, id: massage.id, order: massage.id },
    { ...ids, number: number_booking, id: card_id },
  ];
  const secrets = new RegExp(
    `Секретн|${ANNA.surname}|${ANNA.email}|${ANNA.phone.slice(2)}|"4444"|${CITIZEN.document_number}`,
  );
  const boris = { name: 'Борис', surname: 'Чужаков', email: 'boris@example.com' };
  // The sandbox's own routes stand in for the guest's phone, mailbox and bank.
  const reachable = hotel.server.routes.filter(
    ({ access, url }) => !PERMISSIONS.includes(access) && !url.startsWith('/api/sandbox/'),
  );
  for (const route of reachable) {
    // New tokens each time, since some routes end the ones that they are called with.
    const another = (await hotel.guest('+79005550000', boris)).with((await hotel.visitor()).headers);
    const housekeeping = await hotel.staff('housekeeping');
    const tried = new Set<string>();
    for (const known of guesses) {
      const input = JSON.stringify(sampleInput((calls as Calls)[nameOf(route)]?.input ?? {}, known));
      if (tried.has(input)) continue;
      tried.add(input);
      for (const stranger of [hotel.nobody, another, housekeeping]) {
        const { status, text } = await probe(hotel, stranger, route, known);
        const asked = `${nameOf(route)} ${input}`;
        expect.soft(status, asked).toBeLessThan(500);
        expect.soft(text, asked).not.toMatch(secrets);
        if (route.access === 'owner') expect.soft(status, `${asked} ${text}`).toBe(404);
      }
    }
  }
  expect(await holdings()).toEqual(before);
});
