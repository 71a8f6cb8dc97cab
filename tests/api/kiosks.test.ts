import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { eraseDrafts } from '../../server/features/kiosks/calls';
import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { onBothDatabases, openHotel } from '../support/api';
import { enrolKiosk, enrolmentCode } from '../support/kiosks';

const BEAT = { version: '1.0.1', in_use: false };
const DRAFT = { start: '2027-06-10', rooms: [{ adults: 2, children: [7] }], guest: { phone: '8 (900) 111-22-33' } };

onBothDatabases('kiosks', (open) => {
  test('a code enrols one kiosk, within ten minutes, and cannot be guessed at length', async () => {
    const hotel = await open();
    const enrol = (code: string) => hotel.nobody.send('POST /kiosk/enrol', { code, version: '1.0.0' });
    const code = await enrolmentCode(hotel, '  У лифта ');
    expect(code).toMatch(/^\d{8}$/);

    const replies = await Promise.all([1, 2, 3].map(() => enrol(`${code.slice(0, 4)} ${code.slice(4)}`)));
    expect(replies.filter(({ data }) => data).map(({ data }) => data)).toMatchObject([{ name: 'У лифта' }]);
    const { token } = replies.find(({ data }) => data)!.data as { token: string };
    expect(JSON.stringify(await hotel.ctx.db.selectFrom('devices').selectAll().execute())).not.toContain(token);

    const stale = await enrolmentCode(hotel);
    hotel.advance(10 * MINUTE_MS);
    expect(await enrol(stale)).toMatchObject({ status: 400, error: { code: 'wrong_code', field: 'code' } });

    for (let tries = 1; tries < 20; tries += 1) await enrol('wrong');
    expect(await enrol(await enrolmentCode(hotel))).toMatchObject({ status: 429 });
  });

  test('the desk sees heartbeats and silence, and can rename, reset and revoke', async () => {
    const hotel = await open({ settings: { kiosk: { idleSeconds: 90, restartAt: '03:30' } } });
    const [desk, kiosk] = [await hotel.staff(), await enrolKiosk(hotel)];
    const shown = async () => (await desk.call('GET /desk/kiosks'))[0]!;
    const { id } = await shown();

    expect(await kiosk.call('POST /kiosk/heartbeat', { ...BEAT, in_use: true })).toMatchObject({
      reset: false,
      settings: { name: 'Test Hotel', idle_seconds: 90, restart_at: '03:30', timezone: 'Europe/Moscow' },
    });
    expect(await shown()).toMatchObject({ state: 'in_use', version: '1.0.1', last_seen_at: hotel.now() });
    hotel.advance(MINUTE_MS + 1);
    expect(await shown()).toMatchObject({ state: 'silent' });

    await desk.call('POST /desk/kiosks/rename', { id, name: 'Terrace' });
    await desk.call('POST /desk/kiosks/reset', { id });
    expect(await shown()).toMatchObject({ is_resetting: true });
    expect(await kiosk.call('POST /kiosk/heartbeat', BEAT)).toMatchObject({ name: 'Terrace', reset: true });
    expect(await kiosk.call('POST /kiosk/heartbeat', BEAT)).toMatchObject({ reset: false });
    expect(await shown()).toMatchObject({ state: 'free', is_resetting: false });

    const guest = await hotel.guest();
    expect(await guest.refusal('POST /desk/kiosks/revoke', { id })).toMatchObject({ status: 403 });
    expect(await desk.refusal('POST /desk/kiosks/rename', { id, name: ' ' })).toMatchObject({ field: 'name' });
    await desk.call('POST /desk/kiosks/revoke', { id });
    expect(await kiosk.refusal('POST /kiosk/heartbeat', BEAT)).toMatchObject({ status: 401, code: 'not_enrolled' });
    const unknown = kiosk.with({ [HEADERS.device]: 'from-another-database' });
    const refusals = await Promise.all([kiosk, unknown].map((one) => one.refusal('POST /kiosk/heartbeat', BEAT)));
    expect(refusals.map(({ details }) => details)).toEqual([{ is_revoked: true }, { is_revoked: false }]);
    expect(await desk.call('GET /desk/kiosks')).toEqual([]);
    expect(await desk.refusal('POST /desk/kiosks/reset', { id })).toMatchObject({ status: 404 });
    const deeds = await hotel.ctx.db.selectFrom('audit').select('actor_id as staff_id').execute();
    expect(deeds).toEqual(Array(4).fill({ staff_id: desk.userId }));
  });

  test('a call brings the step and the draft to the desk, and the guest sees the answer', async () => {
    const hotel = await open({ sandbox: false });
    const [desk, kiosk] = [await hotel.staff(), await enrolKiosk(hotel)];
    const [stranger, guest] = [await hotel.visitor(), (await hotel.visitor()).with(kiosk.headers)];
    expect(await stranger.refusal('POST /kiosk/call', { step: 'dates' })).toMatchObject({ code: 'not_enrolled' });

    await Promise.all([1, 2, 3].map(() => guest.call('POST /kiosk/call', { step: 'dates' })));
    await guest.call('PUT /kiosk/call', { step: 'details', draft: DRAFT });
    const calls = await desk.call('GET /desk/calls');
    expect(calls).toMatchObject([
      { kiosk: 'Lobby', step: 'details', language: 'en', status: 'waiting', has_draft: true, has_left: false },
    ]);
    const { id } = calls[0]!;
    expect(await stranger.call('GET /kiosk/call')).toEqual({ status: null });
    await stranger.call('DELETE /kiosk/call');

    expect(await desk.call('POST /desk/calls/answer', { id })).toEqual({
      draft: DRAFT,
      draft_id: `call-${id}`,
      guest: null,
    });
    expect(await guest.call('GET /kiosk/call')).toEqual({ status: 'answered' });
    await guest.call('GET /booking/delete-request', {});
    expect(await desk.call('GET /desk/calls')).toMatchObject([{ has_left: true, answered_by: 'reception' }]);

    await desk.call('POST /desk/calls/close', { id });
    await desk.call('POST /desk/calls/close', { id });
    expect(await desk.call('GET /desk/calls')).toEqual([]);
    expect(await desk.refusal('POST /desk/calls/answer', { id })).toMatchObject({ status: 404 });
    expect(await hotel.ctx.db.selectFrom('reception_calls').select('draft').execute()).toEqual([{ draft: null }]);
  });

  test('a draft is forgotten when the call is withdrawn, the guest is erased, or half an hour passes', async () => {
    const hotel = await open();
    const [desk, guest] = [await hotel.staff(), await hotel.guest()];
    const call = () => guest.call('POST /kiosk/call', { step: 'rooms', draft: DRAFT });

    await call();
    expect(await desk.call('GET /desk/calls')).toMatchObject([{ kiosk: null, has_left: false }]);
    await guest.call('DELETE /kiosk/call');
    await guest.call('PUT /kiosk/call', { step: 'details' });
    expect(await desk.call('GET /desk/calls')).toEqual([]);

    await call();
    const erase = (phone: string) =>
      transact(hotel.ctx, CLOCK, (tx) =>
        eraseDrafts(tx, { userId: null, bookingIds: [], phones: [phone], emails: [''] }),
      );
    await erase('+79005556677');
    expect(await desk.call('GET /desk/calls')).toMatchObject([{ has_draft: true }]);
    await erase('+79001112233');
    expect(await desk.call('GET /desk/calls')).toMatchObject([{ has_draft: false }]);

    hotel.advance(30 * MINUTE_MS);
    expect(await desk.call('GET /desk/calls')).toEqual([]);
    await hotel.drain();
    expect(await hotel.ctx.db.selectFrom('reception_calls').selectAll().execute()).toEqual([]);
  });
});

test('the newest installers and the update feed are offered, and nothing else in the folder', async () => {
  const hotel = await openHotel();
  const get = (file: string, headers = {}) => fetch(`${hotel.url}/downloads/${file}`, { headers });
  expect(await hotel.nobody.call('GET /app/installers')).toEqual([]);
  expect((await get('latest.yml')).status).toBe(404);

  const folder = join(hotel.dataDir, 'downloads');
  mkdirSync(join(folder, 'folder.exe'), { recursive: true });
  const files = ['Foyer-1.9.0-x64.exe', 'Foyer-1.10.0-x64.exe', 'Foyer-1.10.0-amd64.deb', 'latest.yml', 'notes.txt'];
  for (const file of files) writeFileSync(join(folder, file), file);
  writeFileSync(join(hotel.dataDir, 'backup.zip'), 'private');

  expect(await hotel.nobody.call('GET /app/installers')).toMatchObject([
    { system: 'windows', version: '1.10.0', bytes: 20, url: '/downloads/Foyer-1.10.0-x64.exe' },
    { system: 'linux', file: 'Foyer-1.10.0-amd64.deb' },
  ]);
  expect((await hotel.nobody.call('GET /hotel')).features).toContain('download');
  expect(await (await get('latest.yml?noCache=1')).text()).toBe('latest.yml');
  const part = await get('Foyer-1.10.0-x64.exe', { range: 'bytes=0-4' });
  expect([part.status, await part.text()]).toEqual([206, 'Foyer']);
  expect(part.headers.get('content-disposition')).toContain('attachment');
  for (const file of ['notes.txt', 'folder.exe', '..%2Fbackup.zip', 'absent.exe']) {
    expect((await get(file)).status, file).toBe(404);
  }
});
