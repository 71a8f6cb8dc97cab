import { once } from 'node:events';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '@contract/api/index';
import { MINUTE_MS } from '@contract/dates';
import { PERMISSIONS } from '@contract/permissions';
import { CLOCK } from '../../server/platform/base/actor';
import type { ServerModule } from '../../server/platform/core/module';
import { enqueue } from '../../server/platform/core/outbox';
import { transact } from '../../server/platform/core/transaction';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, bookingRequest } from '../support/bookings';
import type { Client } from '../support/client';
import { dumpTables } from '../support/database';
import { enrolKiosk } from '../support/kiosks';

const statusesOf = async (client: Client, times: number) =>
  (await Promise.all(Array.from({ length: times }, () => client.send('GET /lang/language'))))
    .map(({ status }) => status)
    .sort((a, b) => a - b);
const from = (address: string) => ({ 'x-forwarded-for': address });

test('every call of the contract is served, declares its access and is in the OpenAPI document', async () => {
  const hotel = await openHotel({ settings: 'demo' });
  const { routes } = hotel.server;
  expect(routes.filter(({ access }) => !access)).toEqual([]);
  const { paths } = (await (await fetch(`${hotel.url}/api/openapi.json`)).json()) as { paths: Record<string, object> };
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice(4)}`),
  );
  expect(Object.keys(calls).filter((name) => !documented.includes(name))).toEqual([]);
  expect(
    routes.filter(
      ({ url, access }) => url.startsWith('/api/desk/') && !PERMISSIONS.some((permission) => permission === access),
    ),
  ).toEqual([]);
  expect(await hotel.nobody.refusal('GET /nothing')).toMatchObject({ status: 404, code: 'no_such_route' });
  expect(Object.fromEntries((await fetch(`${hotel.url}/api/nothing`)).headers)).toMatchObject({
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
});

test('a request past a limit on its size gets a clear answer', async () => {
  const { nobody } = await openHotel();
  const search = { start: '2027-06-10', finish: '2027-06-12', rooms: [{ adults: 1 }] };
  const refusal = (changes: object) => nobody.refusal('POST /booking/available', { ...search, ...changes });
  expect(await refusal({ promo: 'x'.repeat(65_536) })).toMatchObject({ status: 413, code: 'too_large' });
  expect(await refusal({ deep: JSON.parse('['.repeat(11) + ']'.repeat(11)) })).toMatchObject({
    status: 400,
    message: expect.stringContaining('nested more than 10 deep'),
  });
  expect(await refusal({ rooms: Array(11).fill({ adults: 1 }) })).toMatchObject({
    status: 400,
    message: 'rooms: At most 10',
  });
  expect(await refusal({ finish: '2027-09-09' })).toMatchObject({ status: 400, code: 'stay_too_long' });
});

test('requests are limited by address, and a kiosk and the desk count by themselves', async () => {
  const hotel = await openHotel({ settings: { requestsPerMinute: 4 } });
  const [kiosk, staff] = [await enrolKiosk(hotel), await hotel.staff()];
  hotel.advance(MINUTE_MS);
  expect(await statusesOf(hotel.nobody, 5)).toEqual([200, 200, 200, 200, 429]);
  const refused = await hotel.nobody.send('GET /hotel', undefined, from('192.0.2.1'));
  expect([refused.error?.code, refused.headers.get('retry-after')]).toEqual(['rate_limited', '60']);
  expect([await statusesOf(kiosk, 1), await statusesOf(staff, 1)]).toEqual([[200], [200]]);
  expect(await hotel.nobody.call('GET /health')).toEqual({ ok: true });
  hotel.advance(MINUTE_MS);
  expect(await statusesOf(hotel.nobody, 1)).toEqual([200]);
});

test('only a trusted proxy may name the client', async () => {
  const hotel = await openHotel({ settings: { requestsPerMinute: 1 }, env: { TRUST_PROXY: 'loopback' } });
  const statuses = [];
  for (const chain of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1', '2001:db8::1', '2001:db8::2']) {
    statuses.push(...(await statusesOf(hotel.nobody.with(from(chain)), 1)));
  }
  expect(statuses).toEqual([200, 200, 429, 200, 429]);
  hotel.env.TRUST_PROXY = 'true';
  await expect(hotel.start()).rejects.toThrow('TRUST_PROXY: expected loopback, or addresses');
});

test('a live server logs each call as JSON, without its query, tokens or guest', async () => {
  const hotel = await openHotel({ sandbox: false });
  const visitor = await hotel.visitor();
  const token = Object.values(visitor.headers)[0]!;
  await book(visitor);
  await visitor.call('GET /booking/delete-request', { token_request: token });
  hotel.ctx.log.warn({ token, err: new Error(`No answer from ${ANNA.phone}, ${ANNA.email}`) }, 'A call failed');
  await hotel.stop();
  expect(hotel.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      method: 'GET',
      route: '/api/booking/delete-request',
      status: 200,
      ms: expect.any(Number),
    }),
  );
  for (const secret of [token, ANNA.phone, ANNA.email, ANNA.surname])
    expect(hotel.logLines.join()).not.toContain(secret);
});

onBothDatabases('shutdown', (open) => {
  test('finishes a request in flight, and waits for no idle or unused connection', async () => {
    const hotel = await open();
    const headers = {
      ...(await hotel.visitor()).headers,
      'content-type': 'application/json',
      'idempotency-key': 'a',
      expect: '100-continue',
    };
    const request = httpRequest(`${hotel.url}/api/booking/newbooking`, { method: 'POST', headers });
    await once(request, 'continue');
    const unused = connect(Number(new URL(hotel.url).port), '127.0.0.1');
    await once(unused, 'connect');
    const stopping = hotel.stop();
    // Were it left to the deadline, the request in flight would be cut off with it.
    await new Promise((resolve) => unused.on('error', resolve).on('close', resolve));
    await expect
      .poll(() =>
        fetch(`${hotel.url}/api/health`).then(
          () => 'open',
          () => 'closed',
        ),
      )
      .toBe('closed');
    const [response] = (await once(request.end(JSON.stringify(bookingRequest())), 'response')) as [IncomingMessage];
    expect(await json(response)).toMatchObject({ data: { status: 'confirmed' } });
    await stopping;
  });
});

describe.skipIf(!hasPostgres)('two servers on one PostgreSQL', () => {
  async function openPair(settings = {}) {
    const first = await openHotel({ database: 'postgres', settings });
    const second = await openHotel({ settings, env: first.env });
    return [first, second] as const;
  }

  test('share a rate limit, and together never pass it', async () => {
    const hotels = await openPair({ requestsPerMinute: 61 });
    const statuses = (await Promise.all(hotels.map(({ nobody }) => statusesOf(nobody, 70)))).flat();
    expect(statuses.filter((status) => status === 200)).toHaveLength(61);
  });

  test('run each job and each outbox task once', async () => {
    const hotels = await openPair();
    const runs: string[] = [];
    const counting = {
      jobs: [{ name: 'count', everyMs: MINUTE_MS, run: async () => void runs.push('job') }],
      tasks: { count: async () => void runs.push('task') },
    } as ServerModule;
    for (const { ctx } of hotels) ctx.modules = [counting];
    await transact(hotels[0].ctx, CLOCK, (tx) => enqueue(tx, 'count' as never, {} as never));
    for (const pause of [0, MINUTE_MS - 1, 1]) {
      for (const hotel of hotels) hotel.advance(pause);
      await Promise.all(hotels.map((hotel) => hotel.drain()));
    }
    expect(runs.sort()).toEqual(['job', 'job', 'task']);
  });

  test('a write that PostgreSQL has no room for is refused clearly, and leaves nothing behind', async () => {
    const hotel = await openHotel({ database: 'postgres' });
    const visitor = await hotel.visitor();
    await sql`
      create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger no_room before insert on room_claims execute function no_room()`.execute(hotel.ctx.db);
    const before = await dumpTables(hotel.ctx.db);
    expect(await visitor.refusal('POST /booking/newbooking', bookingRequest())).toMatchObject({
      status: 503,
      code: 'storage_failed',
    });
    expect(await dumpTables(hotel.ctx.db)).toEqual(before);
  });
});

test('a number too large to hold is refused in a query', async () => {
  const guest = await (await openHotel()).guest();
  expect(await guest.refusal('GET /orders/order', { id: '1e400' })).toMatchObject({ status: 400, field: 'id' });
});
