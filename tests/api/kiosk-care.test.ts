import { generateKeyPairSync, privateDecrypt } from 'node:crypto';
import { expect, test } from 'vitest';
import type { CommandOutcome } from '@contract/api/kiosk-care';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { COMMAND_LIFE_MS, PIN_SEALING } from '@contract/kiosk-care';
import { HEADERS } from '@contract/protocol';
import { hasPostgres, onBothDatabases, type OpenHotel, openHotel } from '../support/api';
import { Client } from '../support/client';
import { enrolKiosk } from '../support/kiosks';

const KEYS = generateKeyPairSync('rsa', { modulusLength: 2048 });
const public_key = KEYS.publicKey.export({ type: 'spki', format: 'pem' }).toString();
const OLD_BEAT = { version: '0.1.0', in_use: false };
const PIN = '58204917';

interface Doing {
  in_use?: boolean;
  is_paying?: boolean;
  outcomes?: CommandOutcome[];
}

async function beatOf(kiosk: Client, { in_use = false, is_paying = false, outcomes = [] }: Doing = {}) {
  const care = { public_key, is_paying, outcomes };
  return (await kiosk.call('POST /kiosk/heartbeat', { version: '1.0.0', in_use, care })).care!;
}

const done = (commands: { id: number }[]) => commands.map(({ id }) => ({ id, problem: null }));

async function lobby(open: OpenHotel = openHotel) {
  const hotel = await open();
  const [desk, kiosk] = [await hotel.staff(), await enrolKiosk(hotel)];
  const beat = (doing?: Doing) => beatOf(kiosk, doing);
  await beat();
  const shown = async () => (await desk.call('GET /desk/kiosks'))[0]!;
  const latest = async () => (await shown()).commands[0]!;
  const handed = async (doing?: Doing) => (await beat(doing)).commands.map(({ kind }) => kind);
  const obey = async () => beat({ outcomes: done((await beat()).commands) });
  const deeds = async () =>
    (await hotel.ctx.db.selectFrom('audit').select('action').orderBy('id').execute()).slice(1).map((row) => row.action);
  return { hotel, desk, kiosk, id: (await shown()).id, beat, shown, latest, handed, obey, deeds };
}

onBothDatabases('caring for a kiosk', (open) => {
  test('a restart runs once, through double taps and lost replies on both sides', async () => {
    const { desk, id, beat, shown, latest, handed, deeds } = await lobby(open);
    const first = { [HEADERS.idempotency]: 'first-tap' };
    await desk.call('POST /desk/kiosks/restart', { id }, first);
    await Promise.all([1, 2, 3].map(() => desk.call('POST /desk/kiosks/restart', { id })));
    expect((await shown()).commands).toMatchObject([{ status: 'waiting', waits_for: null, given_by: 'reception' }]);

    const lost = await beat();
    expect(await latest()).toMatchObject({ status: 'sent' });
    const { commands } = await beat();
    expect([commands, lost.commands]).toMatchObject([[{ kind: 'restart' }], commands]);
    const command_id = commands[0]!.id;
    expect(await desk.refusal('POST /desk/kiosks/withdraw', { id, command_id })).toMatchObject({ code: 'not_waiting' });

    for (const outcomes of [done(commands), done(commands), []]) expect(await handed({ outcomes })).toEqual([]);
    await desk.call('POST /desk/kiosks/restart', { id }, first);
    expect((await shown()).commands).toMatchObject([{ status: 'done' }]);
    expect(await deeds()).toEqual(['kiosk.command_given', 'kiosk.command_done']);
  });

  test('a command lapses in an hour, and one that was handed over is not called done or undone', async () => {
    const { hotel, desk, id, beat, shown, latest, handed } = await lobby(open);
    await desk.call('POST /desk/kiosks/restart', { id });
    const { commands } = await beat();
    await desk.call('POST /desk/kiosks/close', { id });
    await desk.call('POST /desk/kiosks/pin', { id, pin: PIN });
    hotel.advance(2 * MINUTE_MS);
    expect(await latest()).toMatchObject({ status: 'waiting', waits_for: 'connection' });

    hotel.advance(COMMAND_LIFE_MS);
    const statuses = async () => (await shown()).commands.map(({ status }) => status);
    expect(await statuses()).toEqual(['expired', 'expired', 'unconfirmed']);
    await hotel.drain();
    expect(await statuses()).toEqual(['expired', 'expired', 'unconfirmed']);
    const stored = await hotel.ctx.db.selectFrom('kiosk_commands').select('sealed_pin').execute();
    expect(stored.filter(({ sealed_pin }) => sealed_pin)).toEqual([]);
    expect(await handed({ outcomes: done(commands) })).toEqual([]);
    expect(await statuses()).toEqual(['expired', 'expired', 'done']);

    await desk.call('POST /desk/kiosks/restart', { id });
    hotel.advance(COMMAND_LIFE_MS);
    expect(await handed()).toEqual([]);
  });

  test("another machine takes a kiosk's place, name, notice and history, and the old one is revoked", async () => {
    const { hotel, desk, kiosk, id, shown, obey, deeds } = await lobby(open);
    await desk.call('POST /desk/kiosks/close', { id, notice: { en: 'A new screen is on its way' } });
    await obey();
    const enrol = (code: string) => hotel.nobody.send('POST /kiosk/enrol', { code, version: '2.0.0' });
    const earlier = await desk.call('POST /desk/kiosks/replace', { id });
    const { code } = await desk.call('POST /desk/kiosks/replace', { id });
    expect(await enrol(earlier.code)).toMatchObject({ error: { code: 'wrong_code' } });
    await desk.call('POST /desk/kiosks/rename', { id, name: 'Terrace' });
    await beatOf(kiosk);
    await desk.call('POST /desk/kiosks/pin', { id, pin: PIN });

    const enrolled = (await Promise.all([enrol(code), enrol(code)])).flatMap(({ data }) => data ?? []);
    expect(enrolled).toMatchObject([{ name: 'Terrace' }]);
    expect(await kiosk.refusal('POST /kiosk/heartbeat', OLD_BEAT)).toMatchObject({ details: { is_revoked: true } });
    const successor = kiosk.with({ [HEADERS.device]: (enrolled[0] as { token: string }).token });
    expect(await beatOf(successor)).toMatchObject({
      commands: [],
      out_of_service: { en: 'A new screen is on its way' },
    });
    expect(await desk.call('GET /desk/kiosks')).toMatchObject([{ id, name: 'Terrace' }]);
    expect((await shown()).commands).toMatchObject([{ status: 'withdrawn' }, { kind: 'close', status: 'done' }]);
    expect(await deeds()).toContain('kiosk.replaced');

    const unused = await desk.call('POST /desk/kiosks/replace', { id });
    await desk.call('POST /desk/kiosks/revoke', { id });
    expect(await enrol(unused.code)).toMatchObject({ error: { code: 'wrong_code' } });
  });
});

test('a command waits for the visit unless staff insist, and for a payment whatever they do', async () => {
  const { desk, id, beat, shown, latest, handed, deeds } = await lobby();
  await desk.call('POST /desk/kiosks/log', { id });
  const unwanted = { id, command_id: (await latest()).id };
  await desk.call('POST /desk/kiosks/restart', { id });
  expect(await beat({ in_use: true })).toMatchObject({ commands: [], has_waiting: true });
  expect(await latest()).toMatchObject({ status: 'waiting', waits_for: 'visit' });

  for (let taps = 0; taps < 2; taps += 1) {
    await desk.call('POST /desk/kiosks/withdraw', unwanted);
    await desk.call('POST /desk/kiosks/insist', { id, command_id: (await latest()).id });
  }
  expect(await desk.refusal('POST /desk/kiosks/insist', unwanted)).toMatchObject({ status: 409 });
  await desk.call('POST /desk/kiosks/reset', { id });
  const paying = { in_use: true, is_paying: true };
  expect(await handed(paying)).toEqual([]);
  const waiting = { status: 'waiting', waits_for: 'payment' };
  const expected = { is_paying: true, is_resetting: true, commands: [waiting, waiting, { status: 'withdrawn' }] };
  expect(await shown()).toMatchObject(expected);

  expect(await handed({ in_use: true })).toEqual(['restart', 'reset']);
  // The guest began to pay while that reply was on its way, so the kiosk did neither.
  expect(await handed(paying)).toEqual([]);
  expect(await shown()).toMatchObject(expected);
  const expectedDeeds = ['given', 'given', 'withdrawn', 'insisted', 'given'].map((deed) => `kiosk.command_${deed}`);
  expect(await deeds()).toEqual(expectedDeeds);
});

test('a reset that waited for the connection does not wipe whoever is at the kiosk when it returns', async () => {
  const { hotel, desk, id, latest, handed } = await lobby();
  await handed({ in_use: true });
  await desk.call('POST /desk/kiosks/reset', { id });
  hotel.advance(5 * MINUTE_MS);
  expect(await handed({ in_use: true })).toEqual([]);
  expect(await latest()).toMatchObject({ status: 'waiting', waits_for: 'visit' });
  await desk.call('POST /desk/kiosks/reset', { id });
  expect(await handed({ in_use: true })).toEqual(['reset']);
});

test('a kiosk is out of service from when it says so, and the last word of the desk wins', async () => {
  const { desk, id, beat, shown, handed, obey } = await lobby();
  const tooLong = { id, notice: { ru: 'я'.repeat(201) } };
  expect(await desk.refusal('POST /desk/kiosks/close', tooLong)).toMatchObject({ field: 'notice.ru' });
  await desk.call('POST /desk/kiosks/close', { id, notice: { ru: 'Первое' } });
  await desk.call('POST /desk/kiosks/close', { id, notice: { ru: ' <b>До 15:00</b> ', en: ' ' } });
  const { commands } = await beat();
  expect(commands.map(({ notice }) => notice)).toEqual([{ ru: '<b>До 15:00</b>' }]);
  expect(await shown()).toMatchObject({ out_of_service: null });
  await beat({ outcomes: done(commands) });
  expect((await shown()).out_of_service).toEqual({ ru: '<b>До 15:00</b>' });
  await desk.call('POST /desk/kiosks/open', { id });
  expect(await obey()).toMatchObject({ out_of_service: null });

  await desk.call('POST /desk/kiosks/close', { id });
  expect(await handed()).toEqual(['close']);
  await desk.call('POST /desk/kiosks/open', { id });
  const later = await beat({ in_use: true });
  expect(await beat({ outcomes: done(later.commands) })).toMatchObject({ commands: [], out_of_service: null });
});

test('a new PIN can be read by its kiosk alone, and a failure to keep it is shown', async () => {
  const { hotel, desk, id, beat, shown, latest } = await lobby();
  expect(await desk.refusal('POST /desk/kiosks/pin', { id, pin: `${PIN}0` })).toMatchObject({
    field: 'pin',
    message: expect.stringMatching(/4 (to|до) 8/),
  });
  await desk.call('POST /desk/kiosks/pin', { id, pin: '1111' });
  await desk.call('POST /desk/kiosks/pin', { id, pin: PIN });
  const { db } = hotel.ctx;
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(
    tables.map(({ name }) =>
      db
        .selectFrom(name as 'meta')
        .selectAll()
        .execute(),
    ),
  );
  expect(JSON.stringify([rows, hotel.logLines, await shown()])).not.toContain(PIN);
  expect(await db.selectFrom('idempotency_keys').select('key').execute()).toEqual([]);

  const { commands } = await beat();
  const unseal = (sealed = '') =>
    privateDecrypt({ key: KEYS.privateKey, ...PIN_SEALING }, Buffer.from(sealed, 'base64'));
  expect(commands.map(({ sealed_pin }) => unseal(sealed_pin).toString())).toEqual([PIN]);
  await beat({ outcomes: [{ id: commands[0]!.id, problem: 'cannot_save' }] });
  expect(await latest()).toMatchObject({ status: 'failed', problem: 'cannot_save' });
  const stored = await db.selectFrom('kiosk_commands').select('sealed_pin').execute();
  expect(stored).toEqual([{ sealed_pin: null }, { sealed_pin: null }]);
});

test('a log is taken only when asked for and from that kiosk, redacted again, bounded, and kept for a week', async () => {
  const { hotel, desk, kiosk, id, beat, latest } = await lobby();
  const neighbour = await enrolKiosk(hotel, 'Terrace');
  const line = { time: hotel.now(), event: 'error', details: `anna@example.com +79001112233 ${'t'.repeat(43)}` };
  await desk.call('POST /desk/kiosks/log', { id });
  const command_id = (await latest()).id;
  const lines = [line, ...Array.from({ length: 199 }, () => ({ ...line, details: 'я '.repeat(150) }))];
  expect(await kiosk.refusal('POST /kiosk/log', { command_id, lines })).toMatchObject({ status: 404 });
  const { commands } = await beat();

  expect(await neighbour.refusal('POST /kiosk/log', { command_id, lines })).toMatchObject({ status: 404 });
  await beatOf(neighbour, { outcomes: done(commands) });
  expect(await latest()).toMatchObject({ status: 'sent' });
  expect(await kiosk.refusal('POST /kiosk/log', { command_id, lines: [...lines, line] })).toMatchObject({
    status: 400,
  });
  await kiosk.call('POST /kiosk/log', { command_id, lines });
  const log = await desk.call('GET /desk/kiosks/log', { id });
  expect([log!.lines.length, log!.lines[0]!.details]).toEqual([200, '[hidden] +7***33 [hidden]']);

  hotel.advance(7 * DAY_MS);
  await hotel.drain();
  expect(await (await hotel.staff()).call('GET /desk/kiosks/log', { id })).toBeNull();
});

test('an app that takes no commands is shown as such, though not after a mere test of its token, and can still be reset', async () => {
  const { desk, kiosk, id, shown } = await lobby();
  await desk.call('POST /desk/kiosks/restart', { id });
  await kiosk.call('POST /kiosk/heartbeat', { ...OLD_BEAT, is_probe: true });
  expect(await shown()).toMatchObject({ takes_commands: true, commands: [{ status: 'waiting' }] });
  expect(await kiosk.call('POST /kiosk/heartbeat', OLD_BEAT)).not.toHaveProperty('care');
  expect(await shown()).toMatchObject({ takes_commands: false, commands: [{ status: 'unsupported' }] });
  for (const kind of ['restart', 'close', 'open', 'pin', 'log']) {
    const refusal = await desk.refusal(`POST /desk/kiosks/${kind}`, { id, pin: PIN });
    expect(refusal, kind).toMatchObject({ status: 409, code: 'not_supported' });
  }
  await desk.call('POST /desk/kiosks/reset', { id });
  expect(await kiosk.call('POST /kiosk/heartbeat', OLD_BEAT)).toMatchObject({ reset: true });
});

test.skipIf(!hasPostgres)('between two servers, a command is either withdrawn or handed over, never both', async () => {
  const { hotel, desk, kiosk, id, latest } = await lobby((options) => openHotel({ ...options, database: 'postgres' }));
  const viaSecond = new Client(await openHotel({ env: hotel.env }), kiosk.headers);
  for (let round = 0; round < 8; round += 1) {
    await desk.call('POST /desk/kiosks/restart', { id });
    const command_id = (await latest()).id;
    const [withdrawal, { commands }] = await Promise.all([
      desk.send('POST /desk/kiosks/withdraw', { id, command_id }),
      beatOf(viaSecond),
    ]);
    await beatOf(kiosk, { outcomes: done(commands) });
    expect([withdrawal.status, (await latest()).status]).toEqual(commands[0] ? [409, 'done'] : [200, 'withdrawn']);
  }
});
