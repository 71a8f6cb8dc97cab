import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, type OpenHotel, openHotel } from '../support/api';
import { ANNA, bookingRequest } from '../support/bookings';
import type { Client } from '../support/client';
import { enrolKiosk } from '../support/kiosks';
import { hireStaff } from '../support/sign-in';
import { calledFrom, localSmsRu } from '../support/sign-in-providers';

const CODE = '1435';
const call = async (client: Client, login = ANNA.phone) => (await client.send('POST /login/signup', { login })).status;
const enter = async (client: Client, password: string, login = ANNA.phone) =>
  (await client.send('POST /login/loginauth', { login, password })).status;
const phone = (index: number) => `+7900555${String(index).padStart(4, '0')}`;
const visiting = async (client: Client) =>
  client.with({ [HEADERS.visitor]: await client.call('GET /booking/request') });

async function inTurn<Result>(times: number, step: (index: number) => Promise<Result>) {
  const results = [];
  for (let index = 0; index < times; index += 1) results.push(await step(index));
  return results;
}

async function openLive(settings = {}, open: OpenHotel = openHotel) {
  const provider = await localSmsRu();
  const hotel = await open({ sandbox: false, env: { ...provider.env, TRUST_PROXY: '127.0.0.1' }, settings });
  const from = (address: string) => hotel.nobody.with({ 'x-forwarded-for': address });
  return { hotel, provider, from, guest: from('203.0.113.1'), stranger: from('203.0.113.2') };
}

test('calls that fail while the provider is down cost the guest nothing', async () => {
  const { hotel, provider, guest } = await openLive({ signIn: { callsPerDay: 3 } });
  const tries = await inTurn(6, async () => {
    provider.answers.push([502, 'Bad gateway']);
    return call(guest).finally(() => hotel.advance(MINUTE_MS));
  });
  expect([...new Set(tries), await call(guest), await enter(guest, CODE)]).toEqual([503, 200, 200]);
});

test("a stranger's calls and guesses spend neither the guest's calls nor the guest's code", async () => {
  const { hotel, provider, guest, stranger } = await openLive();
  const calls = await inTurn(4, () => call(stranger).finally(() => hotel.advance(MINUTE_MS)));
  provider.answers.push(calledFrom('7001'));
  calls.push(await call(guest), await call(stranger));
  hotel.advance(MINUTE_MS);
  expect([...calls, await call(stranger)]).toEqual([200, 200, 200, 200, 200, 200, 429]);
  await inTurn(5, () => enter(stranger, '0000'));
  expect(await enter(stranger, '7001')).toBe(401);
  expect([await enter(guest, '0001'), await enter(guest, '0002'), await enter(guest, '7001')]).toEqual([401, 401, 200]);
  expect(await call(stranger)).toBe(429);
});

test('a code follows its visit to another network, and many addresses cannot ring one phone all day', async () => {
  const { hotel, from, guest } = await openLive();
  const visit = await visiting(guest);
  await call(visit);
  const onMobile = visit.with({ 'x-forwarded-for': '198.51.100.1' });
  expect(await inTurn(3, (index) => enter(onMobile, ['0001', '0002', CODE][index]!))).toEqual([401, 401, 200]);
  const calls = await inTurn(10, (index) => call(from(`192.0.2.${index}`)));
  expect(calls.filter((status) => status === 200)).toHaveLength(9);
  expect(await call(await enrolKiosk(hotel))).toBe(200);
});

onBothDatabases('shares of signing in', (open) => {
  test("strangers' guesses leave reception's code to the guest, and are bounded together", async () => {
    const { hotel, from, guest, stranger } = await openLive({}, open);
    const [staff, kiosk] = [await hotel.staff(), await enrolKiosk(hotel)];
    const issue = async () => (await staff.call('POST /desk/sign-in-code', { phone: ANNA.phone })).code;
    let code = await issue();
    const onSameWifi = await visiting(guest);
    for (const guesser of [stranger, onSameWifi]) await inTurn(4, () => enter(guesser, 'none'));
    expect([await enter(stranger, code), await enter(await visiting(guest), code)]).toEqual([401, 200]);

    code = await issue();
    await Promise.all(Array.from({ length: 15 }, (_, index) => enter(from(`192.0.2.${index}`), 'none')));
    expect([await enter(guest, code), await enter(kiosk, code)]).toEqual([401, 200]);
  });

  test('nothing that was counted by a fast clock outlasts its correction', async () => {
    const settings = { requestsPerMinute: 60, feedback: { perHour: 1 }, signIn: { callsPerAddress: 1 } };
    const { hotel, guest } = await openLive(settings, open);
    const [kiosk, olga] = [await enrolKiosk(hotel), await hireStaff(hotel, 'olga')];
    const statuses = async () => [
      await call(kiosk),
      (await kiosk.send('POST /feedback/send', { comment: 'Fine' })).status,
      (await kiosk.send('POST /booking/quote', bookingRequest({ promo: 'LAST' }))).status,
      await enter(guest, olga.password, olga.login),
    ];
    hotel.advance(3 * HOUR_MS);
    await statuses();
    await inTurn(5, () => enter(guest, 'guess', olga.login));
    await inTurn(20, (index) => kiosk.send('POST /booking/quote', bookingRequest({ promo: `NO${index}` })));
    expect(await statuses()).toEqual([429, 429, 429, 429]);
    await inTurn(40, () => kiosk.send('GET /lang/language'));
    expect((await kiosk.send('GET /hotel')).status).toBe(429);
    hotel.advance(-3 * HOUR_MS);
    expect(await statuses()).toEqual([200, 200, 200, 200]);
  });
});

test('one IPv6 /56 is one address, kiosks keep a reserve of calls, and the desk is told', async () => {
  const { hotel, from } = await openLive({ signIn: { callsPerAddress: 3, callsPerDay: 10 } });
  const [kiosk, staff] = [await enrolKiosk(hotel), await hotel.staff()];
  expect(await inTurn(4, (index) => call(from(`2001:db8:0:${index}::1`), phone(index)))).toEqual([200, 200, 200, 429]);
  expect((await staff.call('GET /desk/attention')).limits).toBeUndefined();
  await inTurn(5, (index) => call(from(`2001:db8:${index + 1}::1`), phone(10 + index)));
  expect(await from('192.0.2.1').refusal('POST /login/signup', { login: phone(20) })).toMatchObject({
    status: 429,
    message:
      'Sign-in calls are not available for now. Try again tomorrow after 12:00. Reception can give you a sign-in code',
  });
  expect(await staff.call('GET /desk/attention')).toMatchObject({ count: 1, limits: [{ name: 'calls' }] });
  expect(await inTurn(3, (index) => call(kiosk, phone(30 + index)))).toEqual([200, 200, 429]);
});

test('the 31st guest in a day signs in at one kiosk', async () => {
  const kiosk = await enrolKiosk((await openLive()).hotel);
  const signIns = await inTurn(31, async (index) => [
    await call(kiosk, phone(index)),
    await enter(kiosk, CODE, phone(index)),
  ]);
  expect(new Set(signIns.flat())).toEqual(new Set([200]));
});

test("wrong passwords from the lobby's Wi-Fi stop neither a known desk's sign-in nor its unlocking", async () => {
  const { hotel, guest: lobby } = await openLive();
  const olga = await hireStaff(hotel, 'olga');
  const atDesk = { ...olga, desk_key: 'the key that this desk keeps' };
  const desk = lobby.with({ [HEADERS.account]: (await lobby.call('POST /login/loginauth', atDesk)).token });
  const guesses = await inTurn(31, async (index) => {
    const guess = { ...olga, password: 'guess', desk_key: `a made-up key number ${index}` };
    return (await lobby.send('POST /login/loginauth', guess)).status;
  });
  expect(guesses.filter((status) => status === 401)).toHaveLength(5);
  await lobby.call('POST /login/loginauth', atDesk);
  await desk.call('POST /login/unlock', { password: olga.password });
  expect(await enter(lobby, olga.password, olga.login)).toBe(429);

  const unlocks = await inTurn(6, async () => (await desk.send('POST /login/unlock', { password: 'guess' })).status);
  expect(unlocks).toEqual([401, 401, 401, 401, 401, 429]);
});

test("a desk that has signed in before does so again while the lobby's Wi-Fi has spent its requests", async () => {
  const { hotel, guest: lobby } = await openLive({ requestsPerMinute: 60 });
  const atDesk = { ...(await hireStaff(hotel, 'olga')), desk_key: 'the key that this desk keeps' };
  await lobby.call('POST /login/loginauth', atDesk);
  const wrong = { ...atDesk, password: 'guess', desk_key: 'a key that a guest made up' };
  await lobby.refusal('POST /login/loginauth', wrong);
  await inTurn(60, () => lobby.send('GET /lang/language'));

  expect((await lobby.with({ [HEADERS.desk]: wrong.desk_key }).send('GET /hotel')).status).toBe(429);
  const desk = await visiting(lobby.with({ [HEADERS.desk]: atDesk.desk_key }));
  expect((await desk.send('GET /hotel')).status).toBe(200);
  expect(await desk.call('POST /login/loginauth', atDesk)).toHaveProperty('token');
});

test('a login with a line break in it makes no desk or address known', async () => {
  const { hotel, stranger } = await openLive();
  const olga = await hireStaff(hotel, 'olga');
  const desk_key = 'a-made-up-desk-key';
  await inTurn(5, () => enter(stranger, 'guess', olga.login));
  for (const place of [`desk:${desk_key}`, 'address:203.0.113.2']) await enter(stranger, 'guess', `olga\n${place}`);
  expect((await stranger.send('POST /login/loginauth', { ...olga, desk_key })).status).toBe(429);
});
