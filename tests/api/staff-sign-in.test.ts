import { Readable } from 'node:stream';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { addStaffCommands } from '../../server/app/cli/staff';
import { onBothDatabases, openHotel } from '../support/api';
import type { Client } from '../support/client';
import type { TestHotel } from '../support/hotel';
import { hireStaff } from '../support/sign-in';

const attempt = (client: Client, login: string, password: string) =>
  client.send('POST /login/loginauth', { login, password });

async function signIn(client: Client, credentials: { login: string; password: string }) {
  return client.with({ [HEADERS.account]: (await client.call('POST /login/loginauth', credentials)).token });
}

/** Runs `foyer staff …` beside the hotel's server, and returns what it prints. */
async function staffCommand(hotel: TestHotel, words: string, stdin: string | Buffer = '') {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('DATABASE_URL', hotel.env.DATABASE_URL);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  const typed = vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(stdin)]) as never);
  const program = new Command().exitOverride();
  addStaffCommands(program);
  const [verb = '', ...rest] = words.split(' ');
  try {
    await program.parseAsync(['staff', verb, '--data', hotel.dataDir, ...rest], { from: 'user' });
    return printed.mock.calls.join('\n');
  } finally {
    printed.mockRestore();
    typed.mockRestore();
  }
}

onBothDatabases('staff sign-in', (open) => {
  test('foyer staff adds, resets and disables an account, and ends its tokens', async () => {
    const hotel = await open();
    const { nobody } = hotel;
    const password = /Password: (\S+)/.exec(await staffCommand(hotel, 'add Olga --name Ольга'))![1]!;
    const first = await signIn(nobody, { login: ' OLGA ', password });
    expect(await first.call('GET /user/info')).toMatchObject({
      login: 'olga',
      name: 'Ольга',
      roles: ['reception'],
      level: null,
    });

    const chosen = 'пароль подлиннее';
    expect(await staffCommand(hotel, 'reset olga --role admin --password-stdin', `${chosen}\r\n`)).not.toContain(
      chosen,
    );
    expect((await first.send('GET /user/info')).status).toBe(401);
    expect((await attempt(nobody, 'olga', password)).status).toBe(401);
    const second = await signIn(nobody, { login: 'olga', password: chosen });
    expect(await second.call('GET /user/info')).toMatchObject({ role: 'admin' });

    await staffCommand(hotel, 'disable olga');
    expect([(await second.send('GET /user/info')).status, (await attempt(nobody, 'olga', chosen)).status]).toEqual([
      401, 401,
    ]);
    expect(await staffCommand(hotel, 'list')).toBe('olga\tdisabled\tОльга');
  });

  test('five failures slow a login down, even when they come at once, but not at the desk itself', async () => {
    const hotel = await open({ env: { TRUST_PROXY: '127.0.0.1' } });
    const olga = await hireStaff(hotel, 'olga');
    const [desk, stranger] = [hotel.nobody, hotel.nobody.with({ 'x-forwarded-for': '203.0.113.7' })];
    await signIn(desk, olga);
    const guesses = await Promise.all(Array.from({ length: 7 }, () => attempt(stranger, 'olga', 'guess')));
    expect(guesses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([401, 401, 401, 401, 401, 429, 429]);
    const slowed = () => stranger.refusal('POST /login/loginauth', olga);
    expect(await slowed()).toMatchObject({ message: 'Too many wrong passwords. Try again in 30 s' });
    await signIn(desk, olga);

    hotel.advance(30 * SECOND_MS);
    await attempt(stranger, 'olga', 'guess');
    expect(await slowed()).toMatchObject({ status: 429, details: { retry_after: 60 } });
    hotel.advance(MINUTE_MS);
    await signIn(stranger, olga);
  });
});

test('the command names its mistakes', async () => {
  const hotel = await openHotel();
  await hotel.staff('reception', 'olga');
  await expect(staffCommand(hotel, 'add olga')).rejects.toThrow(/is taken/);
  await expect(staffCommand(hotel, 'add 89001112233')).rejects.toThrow(/begins with a letter/);
  await expect(staffCommand(hotel, 'add ivan --password-stdin', 'short')).rejects.toThrow(/10 to 200/);
  for (const typed of [Buffer.from('long-password-12', 'utf16le'), Buffer.from('long-password-\xff', 'latin1')])
    await expect(staffCommand(hotel, 'add ivan --password-stdin', typed)).rejects.toThrow('not UTF-8');
  await expect(staffCommand(hotel, 'disable ivan')).rejects.toThrow(/Nobody has the login ivan/);
  await expect(staffCommand(hotel, `list --data ${hotel.folder}/typo`)).rejects.toThrow(/no database/);
});

test('foyer staff adds a member of housekeeping, who cannot switch to the desk', async () => {
  const hotel = await openHotel();
  const password = /Password: (\S+)/.exec(await staffCommand(hotel, 'add vera --role housekeeping'))![1]!;
  const vera = await signIn(hotel.nobody, { login: 'vera', password });
  expect(await vera.call('GET /user/info')).toMatchObject({ role: 'housekeeping', roles: ['housekeeping'] });
  expect(await vera.refusal('POST /login/role', { role: 'reception' })).toMatchObject({ status: 403 });
});

test('an unknown login and a wrong password get one message, and a kiosk signs no staff in', async () => {
  const hotel = await openHotel();
  const olga = await hireStaff(hotel, 'olga');
  for (const login of ['olga', 'nobody']) {
    expect(await hotel.nobody.refusal('POST /login/loginauth', { login, password: 'guess', lang: 'ru' })).toMatchObject(
      {
        status: 401,
        message: 'Неверный логин или пароль',
      },
    );
  }
  const atKiosk = await hotel.nobody.refusal('POST /login/loginauth', olga, { [HEADERS.mode]: 'kiosk' });
  expect(atKiosk).toMatchObject({ status: 403, code: 'not_at_kiosk' });
});

test("switching role swaps the token, among one's own roles only; unlocking keeps it", async () => {
  const hotel = await openHotel();
  const credentials = await hireStaff(hotel, 'olga', 'admin');
  const admin = await signIn(hotel.nobody, credentials);
  expect(await admin.refusal('POST /login/role', { role: 'guest' })).toMatchObject({ status: 403 });
  const { token } = await admin.call('POST /login/role', { role: 'reception' });
  const reception = admin.with({ [HEADERS.account]: token });
  expect((await admin.send('GET /user/info')).status).toBe(401);

  expect(
    await reception.refusal('POST /login/unlock', { password: 'guess' }, { 'accept-language': 'ru' }),
  ).toMatchObject({
    code: 'wrong_credentials',
    message: 'Неправильный пароль',
  });
  await reception.call('POST /login/unlock', { password: credentials.password });
  expect(await reception.call('GET /user/info')).toMatchObject({ role: 'reception', roles: ['admin', 'reception'] });
  for (const client of [await hotel.guest(), await hotel.staff()]) {
    expect(await client.refusal('POST /login/role', { role: 'admin' })).toMatchObject({ status: 403 });
  }
});

test('the demo prints a staff account that works, and a live hotel never gets it', async () => {
  const demo = await openHotel({ settings: 'demo' });
  const [, login = '', password = ''] = /login (\S+), password (\S+)/.exec(demo.server.notices.join('\n'))!;
  expect(await (await signIn(demo.nobody, { login, password })).call('GET /user/info')).toMatchObject({
    role: 'admin',
  });
  expect(demo.server.notices).toContain(`Demo housekeeping account: login rooms, password ${password}`);
  expect(await (await signIn(demo.nobody, { login: 'rooms', password })).call('GET /user/info')).toMatchObject({
    role: 'housekeeping',
  });

  const live = await openHotel({ sandbox: false, settings: { signIn: { demoStaff: { login, password } } } });
  expect((await attempt(live.nobody, login, password)).status).toBe(401);
  expect(live.server.notices.join('\n')).toContain('"foyer staff add"');
});
