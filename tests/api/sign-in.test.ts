import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, bookingRequest } from '../support/bookings';
import type { Client } from '../support/client';
import { lastCode, signInByCall } from '../support/sign-in';
import { calledFrom, localSmsRu, type Answer } from '../support/sign-in-providers';

const login = ANNA.phone;
const otherThan = (code: string) => (code === '0000' ? '0001' : '0000');
const call = (client: Client, phone = login) => client.send('POST /login/signup', { login: phone, lang: 'en' });
const enter = (client: Client, password: unknown) => client.send('POST /login/loginauth', { login, password });

onBothDatabases('sign-in by call', (open) => {
  test('every spelling of a phone opens one account, at the member price', async () => {
    const { nobody, ctx } = await open();
    const ids = new Set<number>();
    for (const spelling of ['8 926 123-45-67', '79261234567', '9261234567', '+7 (926) 123-45-67']) {
      const guest = await signInByCall(nobody, spelling);
      const info = await guest.call('GET /user/info');
      expect(info).toMatchObject({ phone: '+79261234567', roles: ['guest'], status: 'new', sale: 5, points: 0 });
      expect(await guest.call('POST /booking/quote', bookingRequest())).toMatchObject({ total: 1_900_000 });
      ids.add(info.id);
    }
    expect(ids.size).toBe(1);
    const consents = await ctx.db.selectFrom('consents').select(['subject', 'kind']).distinct().execute();
    expect(consents).toEqual([{ subject: `user:${[...ids][0]}`, kind: 'personal_data' }]);

    for (const phone of ['+74951234567', '+4915112345678']) {
      expect(await (await signInByCall(nobody, phone)).call('GET /user/info')).toMatchObject({ phone });
    }
    expect(await nobody.refusal('POST /login/signup', { login: '+7900' })).toMatchObject({
      status: 400,
      field: 'login',
    });
  });

  test('a code allows 3 guesses, works once and lasts 5 minutes; another call waits 60 seconds', async () => {
    const hotel = await open();
    const { nobody } = hotel;
    expect((await call(nobody)).data).toEqual({ retry_after: 60 });
    let code = await lastCode(nobody, login);
    const messages = [];
    for (let guess = 0; guess < 3; guess += 1) messages.push((await enter(nobody, otherThan(code))).error?.message);
    expect(messages).toEqual([
      'Wrong code. 2 attempts left',
      'Wrong code. One attempt left',
      'Wrong code, and no attempts are left. Please request a new one',
    ]);
    expect(await enter(nobody, code)).toMatchObject({ status: 401, error: { details: { guesses_left: 0 } } });

    hotel.advance(59 * SECOND_MS);
    expect(await call(nobody)).toMatchObject({
      status: 429,
      error: { code: 'call_too_soon', details: { retry_after: 1 } },
    });
    hotel.advance(SECOND_MS);
    await call(nobody);
    hotel.advance(5 * MINUTE_MS);
    expect((await enter(nobody, await lastCode(nobody, login))).error?.message).toMatch(/no longer valid/);

    await call(nobody);
    code = await lastCode(nobody, login);
    hotel.advance(5 * MINUTE_MS - 1);
    await enter(nobody, otherThan(code));
    await enter(nobody, otherThan(code));
    expect([(await enter(nobody, code)).status, (await enter(nobody, code)).status]).toEqual([200, 401]);
    expect(await nobody.call('GET /sandbox/calls', { phone: login })).toHaveLength(3);
  });

  test('requests sent at once make one call, get three guesses and one token', async () => {
    const hotel = await open();
    const { nobody } = hotel;
    const atOnce = <Reply>(send: () => Promise<Reply>) => Promise.all(Array.from({ length: 8 }, send));
    expect((await atOnce(() => call(nobody))).filter(({ status }) => status === 200)).toHaveLength(1);
    const code = await lastCode(nobody, login);
    const guesses = await atOnce(() => enter(nobody, otherThan(code)));
    expect(guesses.filter(({ error }) => error?.message.startsWith('Wrong code'))).toHaveLength(3);

    hotel.advance(MINUTE_MS);
    await call(nobody);
    const right = await lastCode(nobody, login);
    expect((await atOnce(() => enter(nobody, right))).filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('calls are limited by phone, by address and by the budget, and the message says until when', async () => {
    const provider = await localSmsRu();
    const settings = { signIn: { callsPerAddress: 7, callsPerDay: 8 } };
    const hotel = await open({ sandbox: false, env: { ...provider.env, TRUST_PROXY: '127.0.0.1' }, settings });
    const from = (address: string) => hotel.nobody.with({ 'x-forwarded-for': address });
    const [home, elsewhere] = [from('203.0.113.7'), from('203.0.113.8')];
    for (let made = 0; made < 5; made += 1) {
      expect((await call(home)).status).toBe(200);
      hotel.advance(HOUR_MS);
    }
    const refused = await call(home);
    expect(refused).toMatchObject({ status: 429, error: { message: expect.stringContaining('tomorrow after 12:00') } });
    expect(refused.headers.get('retry-after')).toBe(String(19 * 3600));

    const statuses = [];
    for (const [index, client] of [home, home, home, elsewhere, elsewhere].entries()) {
      statuses.push((await call(client, `+7900555000${index}`)).status);
    }
    expect(statuses).toEqual([200, 200, 429, 200, 429]);
    expect(provider.requests.map(({ ip }) => ip)).toEqual([...Array(7).fill('203.0.113.7'), '203.0.113.8']);

    hotel.advance(19 * HOUR_MS);
    await hotel.drain();
    expect([(await call(home)).status, (await call(home, '+79005550009')).status]).toEqual([200, 429]);
  });

  test("reception's code works once, for 5 minutes, with no call provider at all", async () => {
    const hotel = await open({ sandbox: false });
    const { nobody } = hotel;
    expect(hotel.server.notices.join('\n')).toMatch(/by call is hidden: SMSRU_API_ID/);
    expect((await nobody.call('GET /hotel')).features.filter((name) => name.startsWith('sign-in'))).toEqual([]);
    expect(await nobody.refusal('GET /sandbox/calls', { phone: login })).toMatchObject({ code: 'no_such_route' });
    expect((await call(nobody)).error).toMatchObject({
      code: 'call_failed',
      message: expect.stringMatching(/Reception/),
    });

    const staff = await hotel.staff();
    const issue = () => staff.call('POST /desk/sign-in-code', { phone: '8 900 111-22-33' });
    const stale = await issue();
    expect(stale).toMatchObject({ phone: login, expires_at: hotel.now() + 5 * MINUTE_MS });
    hotel.advance(5 * MINUTE_MS);
    expect((await enter(nobody, stale.code)).status).toBe(401);
    const { code } = await issue();
    expect([(await enter(nobody, code)).status, (await enter(nobody, code)).status]).toEqual([200, 401]);
    const trail = await hotel.ctx.db.selectFrom('audit').select('actor_id as staff_id').execute();
    expect(trail).toEqual([{ staff_id: staff.userId }, { staff_id: staff.userId }]);
  });

  test("a kiosk's token gets 401 after the wipe, and ends by itself if the wipe was offline", async () => {
    const hotel = await open();
    const kiosk = hotel.nobody.with({ [HEADERS.mode]: 'kiosk' });
    const wiped = await signInByCall(kiosk, login);
    const abandoned = await signInByCall(kiosk, login);
    const atHome = await signInByCall(hotel.nobody, login);
    await hotel.nobody.call('POST /login/logout', { token: wiped.token });
    const dead = { status: 401, message: 'We could not verify your session. Please sign in again.' };
    expect(await wiped.refusal('GET /user/info')).toMatchObject(dead);

    for (const minutes of [14, 14]) {
      hotel.advance(minutes * MINUTE_MS);
      await abandoned.call('GET /user/info');
    }
    hotel.advance(15 * MINUTE_MS);
    expect(await abandoned.refusal('GET /user/info')).toMatchObject(dead);
    hotel.advance(29 * DAY_MS);
    await atHome.call('GET /user/info');
    hotel.advance(30 * DAY_MS);
    expect(await atHome.refusal('GET /user/info')).toMatchObject(dead);
  });
});

test('the reply never tells whether a phone is known, and the sandbox has no daily limit', async () => {
  const hotel = await openHotel();
  await hotel.guest(login);
  const replies = async (phone: string) => {
    const guess = () => hotel.nobody.refusal('POST /login/loginauth', { login: phone, password: 'none' });
    return [
      await guess(),
      (await call(hotel.nobody, phone)).data,
      await guess(),
      (await call(hotel.nobody, phone)).error,
    ];
  };
  expect(await replies(login)).toEqual(await replies('+79005550000'));
  for (let round = 0; round < 7; round += 1) await signInByCall(hotel.nobody, '+79005550001');
});

test('a code keeps its zeros', async () => {
  const provider = await localSmsRu();
  const hotel = await openHotel({ sandbox: false, env: provider.env });
  const { nobody } = hotel;
  provider.answers.push(calledFrom(42), calledFrom('0000'), calledFrom(0), calledFrom('7777'));
  await call(nobody);
  const statuses = [await enter(nobody, '42'), await enter(nobody, 42), await enter(nobody, '0042')];
  expect(statuses.map(({ status }) => status)).toEqual([401, 400, 200]);
  await call(nobody);
  expect([(await enter(nobody, '0')).status, (await enter(nobody, '0000')).status]).toEqual([401, 200]);

  await call(nobody);
  hotel.advance(MINUTE_MS);
  await call(nobody);
  expect([(await enter(nobody, '0000')).status, (await enter(nobody, '7777')).status]).toEqual([401, 200]);
  expect(provider.requests[0]).toEqual({ phone: '79001112233', ip: '-1', api_id: 'test-api-id' });
});

test("a limit of sms.ru on an address, a country or the account is not blamed on the guest's number", async () => {
  const provider = await localSmsRu();
  const hotel = await openHotel({ sandbox: false, env: provider.env });
  const causes = { 'from your network': [501, 502, 505, 506], 'to this country': [503, 504], 'in 5 minutes': [508] };
  for (const [words, codes] of Object.entries(causes)) {
    for (const status_code of codes) {
      provider.answers.push([200, { status: 'ERROR', status_code, status_text: 'Слишком много запросов' }]);
      expect((await call(hotel.nobody)).error?.message).toMatch(new RegExp(`${words}.*Reception can give`));
    }
  }
  expect((await call(hotel.nobody)).status).toBe(200);
});

test('a failure of sms.ru points to reception, is never retried, and leaves no secret in the log', async () => {
  const provider = await localSmsRu();
  const hotel = await openHotel({ sandbox: false, env: provider.env });
  const refusal = (more: object): Answer => [200, { status: 'ERROR', status_text: 'Ошибка для 79001112233', ...more }];
  const failures: [Answer, number][] = [
    [refusal({ status_code: 200 }), 503],
    [refusal({ status_code: 201 }), 503],
    [refusal({ status_code: 202 }), 422],
    [refusal({ status_code: '550' }), 422],
    [refusal({ status_code: 508 }), 429],
    [refusal({ status_text: 'Слишком много звонков на один номер' }), 429],
    [refusal({}), 503],
    [[502, '<html>Bad gateway</html>'], 503],
    [[200, { status: 'OK' }], 503],
    ['hang up', 503],
  ];
  for (const [answer, status] of failures) {
    provider.answers.push(answer);
    const message = expect.stringContaining('Reception can give you a sign-in code');
    expect(await call(hotel.nobody)).toMatchObject({ status, error: { code: 'call_failed', message } });
    // A call whose outcome is unknown may have been billed, so the wait applies to it. No call is claimed meanwhile.
    if (answer === 'hang up') expect((await call(hotel.nobody)).error).toMatchObject({ code: 'call_failed', message });
    hotel.advance(MINUTE_MS);
  }
  expect(provider.requests).toHaveLength(failures.length);
  expect((await enter(hotel.nobody, '1435')).status).toBe(401);

  await call(hotel.nobody);
  const { token } = await hotel.nobody.call('POST /login/loginauth', { login, password: '1435' });
  const log = hotel.logLines.join('');
  expect(log).toContain('sms.ru refused the call: 201');
  for (const secret of ['9001112233', '"1435"', 'test-api-id', token]) expect(log).not.toContain(secret);
});
