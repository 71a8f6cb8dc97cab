import { once } from 'node:events';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { AFTER_PAYMENT_MS } from '../../../electron/payment-watch';
import { ANNA } from '../../support/bookings';
import { expect, test } from '../../support/electron';
import { beatUntil, finishEnrolment, reachEnrolment } from '../../support/enrol-by-touch';
import { attractScreen, reachBookingForm } from '../../support/kiosk-steps';

const NEW_PIN = '58204917';

test('a blank profile becomes a kiosk by touch, and the desk cares for it without walking there', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: { phone: '+7 495 000-00-00' } });
  const desk = await hotel.staff();
  const flags = ['--supervised'];
  let app = await launch(null, { flags });
  await app.openStaffSetup();
  await reachEnrolment(app, hotel.url, '7391');
  await finishEnrolment(app, (await desk.call('POST /desk/kiosks/code', { name: 'Terrace' })).code);
  await attractScreen(app.page).waitFor();

  const shown = async () => (await desk.call('GET /desk/kiosks'))[0]!;
  const latest = async () => (await shown()).commands[0]!;
  const until = (expected: Record<string, unknown>) =>
    beatUntil(app, async () => expect(await latest()).toMatchObject(expected));
  await expect.poll(shown).toMatchObject({ name: 'Terrace', takes_commands: true });
  const { id } = await shown();
  const insist = async () => desk.call('POST /desk/kiosks/insist', { id, command_id: (await latest()).id });

  await test.step('a new PIN', async () => {
    expect(await app.ask('staff:unlock', '7391')).toMatchObject({ isAccepted: true });
    await desk.call('POST /desk/kiosks/pin', { id, pin: NEW_PIN });
    await until({ kind: 'pin', status: 'done' });
    await expect(app.ask('staff:set-pin', '0000')).rejects.toThrow('needs the staff PIN');
    expect(await app.ask('staff:unlock', '7391')).toMatchObject({ isAccepted: false });
    expect(await app.ask('staff:unlock', NEW_PIN)).toMatchObject({ isAccepted: true });
    await app.ask('staff:act', 'lock');
    expect(app.filesHolding(NEW_PIN)).toEqual([]);
  });

  await test.step('the log, in the middle of a visit', async () => {
    await app.tap(attractScreen(app.page));
    await reachBookingForm(app.page);
    await beatUntil(app, async () => expect(await shown()).toMatchObject({ state: 'in_use' }));
    await desk.call('POST /desk/kiosks/log', { id });
    expect(await latest()).toMatchObject({ status: 'waiting', waits_for: 'visit' });
    await insist();
    await until({ kind: 'log', status: 'done' });
    const { lines } = (await desk.call('GET /desk/kiosks/log', { id }))!;
    expect(lines.map(({ event }) => event)).toEqual(expect.arrayContaining(['set-up', 'pin-refused', 'desk-command']));
    for (const secret of [...Object.values(ANNA), NEW_PIN]) expect(JSON.stringify(lines)).not.toContain(secret);
    await expect(app.page.locator('[name="guest.surname"]')).toHaveValue(ANNA.surname);
  });

  await test.step('a reset, which waits for the payment', async () => {
    await app.page.getByRole('radio', { name: /Online/ }).check();
    await app.tap(app.page.getByRole('button', { name: 'Confirm booking' }));
    await app.tap(app.page.getByRole('radio', { name: /card/i }));
    await app.tap(app.page.getByRole('button', { name: /^Pay .*10,000/ }));
    await expect.poll(() => app.inside('webview', 'document.forms.length')).toBe(1);
    await desk.call('POST /desk/kiosks/reset', { id });
    await until({ kind: 'reset', status: 'waiting', waits_for: 'payment' });
    await app.tap(app.page.getByRole('button', { name: 'Cancel', exact: true }));
    await expect(app.page.locator('webview')).toHaveCount(0);

    await app.advance(AFTER_PAYMENT_MS);
    hotel.advance(1);
    await beatUntil(app, async () => expect(await shown()).toMatchObject({ last_seen_at: hotel.now() }));
    expect([await latest(), app.logged('visit-ended')]).toMatchObject([{ waits_for: 'payment' }, []]);
    const { number } = await hotel.ctx.db.selectFrom('bookings').select('number').executeTakeFirstOrThrow();
    const { order } = await desk.call('POST /booking/pay', { number });
    await desk.call('POST /sandbox/payment', { order, outcome: 'approve' });
    await app.page.getByRole('heading', { name: 'Your room is booked' }).waitFor();
    await until({ kind: 'reset', status: 'done' });
    await attractScreen(app.page).waitFor();
  });

  const closed = () => app.page.getByRole('main').filter({ hasText: 'Терминал временно не работает' });
  await test.step('out of service, as soon as the visit ends', async () => {
    await app.tap(app.page.getByRole('link', { name: 'Забронировать номер' }));
    await beatUntil(app, async () => expect(await shown()).toMatchObject({ state: 'in_use' }));
    await desk.call('POST /desk/kiosks/close', { id, notice: { ru: 'Меняем экран <до 15:00>' } });
    hotel.advance(1);
    await beatUntil(app, async () => expect(await shown()).toMatchObject({ last_seen_at: hotel.now() }));
    expect(await latest()).toMatchObject({ waits_for: 'visit' });
    await app.tap(app.page.getByRole('button', { name: 'Завершить' })).catch(() => undefined);
    await expect.poll(latest).toMatchObject({ kind: 'close', status: 'done' });
    await expect(closed()).toContainText(/Меняем экран <до 15:00>.*Please come to reception.*495 000-00-00/);
    await app.page.keyboard.press('Control+Alt+KeyS');
    await app.page.getByRole('dialog').getByLabel('PIN-код').waitFor();
    await app.leaveAlone();
    // A passer-by's touch is no visit, and must not hold the restart back.
    await app.tap(closed());
  });

  await test.step('a restart, once, and still out of service with no server', async () => {
    const exit = once(app.electron.process(), 'exit');
    await desk.call('POST /desk/kiosks/restart', { id });
    await app.advance(HEARTBEAT_MS).catch(() => undefined);
    expect((await exit)[0]).toBe(75);
    expect(await latest()).toMatchObject({ kind: 'restart', status: 'sent' });
    await hotel.stop();
    app = await launch(null, { flags, dataDir: app.dataDir });
    await expect(closed()).toContainText(/Меняем экран.*495 000-00-00/);
    await hotel.start();
    await until({ kind: 'restart', status: 'done' });
    await desk.call('POST /desk/kiosks/open', { id });
    await until({ kind: 'open', status: 'done' });
    await attractScreen(app.page).waitFor();
    expect(app.logged('desk-command').map(({ kind }) => kind)).toEqual([
      'pin',
      'log',
      'reset',
      'close',
      'restart',
      'open',
    ]);
  });

  await test.step('a replacement, and back again', async () => {
    const replacementCode = async () => (await desk.call('POST /desk/kiosks/replace', { id })).code;
    await hotel.nobody.call('POST /kiosk/enrol', { code: await replacementCode(), version: '9.0.0' });
    await app.reopenedBy(() => beatUntil(app, () => expect(app.logged('revoked')).toHaveLength(1)));
    await app.page.getByRole('heading', { name: 'Подключение киоска' }).waitFor();
    const setup = { serverUrl: hotel.url, mode: 'kiosk', code: await replacementCode(), pin: '7391' } as const;
    await app.reopenedBy(() => app.ask('setup:finish', setup).catch(() => undefined));
    await attractScreen(app.page).waitFor();
    const kiosks = () => desk.call('GET /desk/kiosks');
    await expect.poll(kiosks).toMatchObject([{ id, name: 'Terrace', takes_commands: true }]);
    expect((await shown()).commands).toHaveLength(6);
  });
  expect(app.logged('error')).toEqual([]);
});
