import { Ajv } from 'ajv';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { openHotel } from '../support/api';
import { enrolmentCode } from '../support/kiosks';
import { releaseJson } from '../support/releases';

// The kiosk of release 0.1.0, played call by call. Its names are spelt out here, so that a change to today's constants
// cannot take the test along with it.

const { paths } = releaseJson('0.1.0', 'openapi');
const ajv = new Ajv({ strict: false, validateFormats: false });
type Headers = Record<string, string>;

/** Both the request and the reply must fit that release's own description of the call. */
async function call(serverUrl: string, headers: Headers, name: string, input?: object) {
  const [method = '', path = ''] = name.split(' ');
  const described = paths[`/api${path}`][method.toLowerCase()];
  const assertFits = (part: { content: Record<string, { schema: object }> }, value: unknown) =>
    expect(ajv.validate(part.content['application/json']!.schema, value), `${name} ${ajv.errorsText()}`).toBe(true);
  if (input) assertFits(described.requestBody, input);
  const response = await fetch(`${serverUrl}/api${path}`, {
    method,
    headers: { ...(input && { 'content-type': 'application/json' }), ...headers },
    ...(input && { body: JSON.stringify(input) }),
  });
  const body = JSON.parse(await response.text());
  if (headers.origin) expect(response.headers.get('access-control-allow-origin'), name).toMatch(/^(app:\/\/foyer|\*)$/);
  if (response.ok) assertFits(described.responses['200'], body);
  return response.ok ? body.data : { problem: body.error.code };
}

test('a kiosk of release 0.1.0 enrols, calls reception, books, is reset and is replaced', async () => {
  const hotel = await openHotel();
  const desk = await hotel.staff();
  const version = '0.1.0';
  const device: Headers = { 'content-type': 'application/json' };
  const fromMain = (name: string, input?: object) => call(hotel.url, device, name, input);
  const beat = (in_use: boolean) => fromMain('POST /kiosk/heartbeat', { version, in_use });

  expect(await fromMain('GET /app/settings')).toMatchObject({ name: 'Test Hotel', origins: [] });
  expect(await fromMain('POST /kiosk/enrol', { code: '0', version })).toEqual({ problem: 'wrong_code' });
  const { token } = await fromMain('POST /kiosk/enrol', { code: await enrolmentCode(hotel), version });
  device['x-device-token'] = token;
  expect(await beat(false)).toMatchObject({ name: 'Lobby', reset: false, settings: { restart_at: '04:00' } });

  const auth: Headers = { 'x-foyer-mode': 'kiosk' };
  const page = { origin: 'app://foyer', 'accept-language': 'ru', 'x-device-token': token };
  const fromPage = (name: string, input?: object, more?: Headers) =>
    call(hotel.url, { ...page, ...auth, ...more }, name, input);
  const { today } = await fromPage('GET /hotel');
  auth['x-token-request'] = await fromPage('GET /booking/request');
  const socket = io(hotel.url, {
    path: '/api/socket.io',
    auth,
    transports: ['websocket'],
    extraHeaders: { origin: page.origin },
  });
  onTestFinished(() => void socket.close());
  const changes: unknown[] = [];
  socket.on('changed', (change) => changes.push(change));
  await expect.poll(() => socket.connected).toBe(true);

  const party = { adults: 2, children: [] };
  const dates = { start: today, finish: '2027-06-02' };
  expect(await fromPage('POST /booking/calendar', { ...dates, rooms: [party] })).not.toHaveProperty('problem');
  const draft = { stay: { ...dates, rooms: [{ party, choice: null }], extras: [], promo: '', points: 0 } };
  expect(await fromPage('POST /kiosk/call', { step: 'dates', draft })).toMatchObject({ status: 'waiting' });
  expect(await fromPage('PUT /kiosk/call', { step: 'rooms', draft })).toEqual({ ok: true });
  const [asked] = await desk.call('GET /desk/calls');
  changes.length = 0;
  await desk.call('POST /desk/calls/answer', { id: asked!.id });
  await expect.poll(() => changes).toContainEqual({ topic: 'reception-calls' });
  expect(await fromPage('GET /kiosk/call')).toMatchObject({ status: 'answered' });
  expect(await fromPage('DELETE /kiosk/call')).toEqual({ ok: true });

  const found = await fromPage('POST /booking/available', { ...dates, rooms: [party] });
  const { category, tariff } = found.rooms[0].offers[0];
  const stay = { ...dates, rooms: [{ category, tariff, ...party }], extras: [] };
  expect(await fromPage('GET /booking/dopservices')).toEqual([]);
  const { total } = await fromPage('POST /booking/quote', stay);
  const guest = { name: 'Анна', surname: 'Примерова', phone: '+79001112233', email: 'anna@example.com' };
  const request = { ...stay, guest, payment: 'online', consent: true, total };
  const { number_booking } = await fromPage('POST /booking/newbooking', request, { 'idempotency-key': 'one' });
  const subject = { kind: 'booking', number: number_booking };
  expect(await fromPage('POST /payment/due', subject)).toMatchObject({ due: 1_000_000 });
  const { order } = await fromPage('POST /booking/pay', subject);
  changes.length = 0;
  await fromPage('POST /sandbox/payment', { order, outcome: 'approve' });
  await expect.poll(() => changes).toContainEqual({ topic: 'booking', id: number_booking });
  expect(await fromPage('POST /payment/check', { order })).toMatchObject({ status: 'succeeded' });
  expect(await fromPage('POST /booking/mybooking', { number_booking })).toMatchObject({ status: 'confirmed', total });

  await beat(true);
  const kiosks = await desk.call('GET /desk/kiosks');
  expect(kiosks).toMatchObject([{ state: 'in_use', version, takes_commands: false }]);
  const { id } = kiosks[0]!;
  await desk.call('POST /desk/kiosks/reset', { id });
  expect(await beat(true)).toMatchObject({ reset: true });
  await call(hotel.url, { 'x-token-request': auth['x-token-request']! }, 'GET /booking/delete-request');
  expect(await fromPage('POST /booking/mybooking', { number_booking })).toEqual({ problem: 'not_found' });

  const { code } = await desk.call('POST /desk/kiosks/replace', { id });
  await hotel.nobody.call('POST /kiosk/enrol', { code, version });
  expect(await beat(false)).toEqual({ problem: 'not_enrolled' });
});
