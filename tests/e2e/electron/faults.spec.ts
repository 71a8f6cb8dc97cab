import { ANNA, book } from '../../support/bookings';
import { expect, test, type FoyerApp } from '../../support/electron';
import type { TestHotel } from '../../support/hotel';
import { attractScreen, reachBookingForm } from '../../support/kiosk-steps';

const HOTEL = { settings: { phone: '+7 900 111-00-00' } };
const shownText = (app: FoyerApp) => app.inside('window', 'document.body.innerText').catch(() => '');

async function signIn(app: FoyerApp, hotel: TestHotel) {
  const guest = await hotel.guest();
  await app.inside('window', `foyer.ask('storage:set', { key: 'token', value: '${guest.token}' })`);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.loadURL('app://foyer/'));
  await expect.poll(() => shownText(app)).toContain(ANNA.surname);
  return guest;
}

test('a crashed or hung page comes back as the attract screen, signed out', async ({ openHotel, launch }) => {
  const hotel = await openHotel(HOTEL);
  const app = await launch(hotel);
  await attractScreen(app.page).waitFor();
  const { number_booking } = await book(await hotel.guest());

  for (const fault of ['crash', 'hang']) {
    const guest = await signIn(app, hotel);
    await app.wipedBy(() =>
      app.electron.evaluate(({ BrowserWindow }, kind) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]!;
        if (kind === 'crash') process.kill(webContents.getOSProcessId(), 'SIGKILL');
        else void webContents.executeJavaScript('for (;;);');
      }, fault),
    );
    await expect.poll(() => shownText(app)).toContain('Добро пожаловать');
    expect(await app.inside('window', `foyer.ask('boot', null)`)).toMatchObject({ stored: {} });
    await expect.poll(async () => (await guest.send('GET /user/info')).status).toBe(401);
  }
  expect(app.logged('page-hung')).toHaveLength(1);
  const booking = await (await hotel.guest()).call('POST /booking/mybooking', { number_booking });
  expect(booking.status).toBe('confirmed');
});

test('a server that stops after Confirm costs the guest nothing, and the wipe works offline', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel(HOTEL);
  const app = await launch(hotel);
  const { page } = app;
  const notice = page.getByRole('dialog', { name: /We will be right back|Скоро вернёмся/ });
  await reachBookingForm(page);

  // The booking is made, and the server goes down before its reply gets out.
  const stopped = new Promise((resolve) => {
    hotel.ctx.live.io.httpServer.prependListener('request', (request, response) => {
      if (request.method !== 'POST' || !request.url?.endsWith('/newbooking')) return;
      response.end = () => {
        resolve(hotel.stop());
        return response.destroy();
      };
    });
  });
  await page.getByRole('button', { name: 'Confirm booking' }).click();
  await stopped;
  await expect(page.getByRole('dialog', { name: 'Checking your booking' })).toContainText('111-00-00');
  await expect(notice).toContainText('111-00-00');

  await hotel.start();
  await page.getByRole('heading', { name: 'Your room is booked' }).waitFor();
  await expect(notice).toBeHidden();
  expect(await hotel.ctx.db.selectFrom('bookings').select('status').execute()).toEqual([{ status: 'confirmed' }]);

  await hotel.stop();
  await app.leaveAlone();
  await expect(notice).toContainText('111-00-00');
  expect(await shownText(app)).toContain('Скоро вернёмся');
  expect((await app.ask('boot', null)).stored).toEqual({});
  await hotel.start();
  await attractScreen(page).waitFor();
  await expect(notice).toBeHidden();
});
