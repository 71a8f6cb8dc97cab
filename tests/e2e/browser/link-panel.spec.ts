import { MINUTE_MS } from '@contract/dates';
import { expect, test } from '../../support/browser';
import { sell } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { LocalTravelline, roomIdOf } from '../../support/travelline';

const TONIGHT = { start: '2027-06-01', finish: '2027-06-02' };

test('a manager connects TravelLine to be read only, matches its rooms, merges a copy and clears the by-hand list', async ({
  page,
  openHotel,
}) => {
  const tl = await LocalTravelline.open({
    roomTypes: [{ id: '52', name: 'Standard', price: 1_000_000, rooms: ['101', '102', 'Garden'] }],
  });
  const hotel = await openHotel({ settings: {}, sandbox: false });
  tl.now = hotel.now;
  const staff = await hotel.staff();
  const copy = await sell(staff, TONIGHT);
  await sell(staff, { guest: { name: 'Олег', surname: 'Здешний' } });
  const theirs = tl.book({ ...TONIGHT, surname: 'Примерова', name: 'Анна', site: 'Ostrovok' });
  const desk = await openDesk(page, hotel, '/desk/channels', 'admin');
  const readNow = async () => {
    hotel.advance(MINUTE_MS);
    await desk.click('Read now');
  };

  await page.getByRole('switch', { name: 'Read only' }).click();
  await desk.click('Connect');
  await desk.press('Use another API address');
  await desk.fill('API address', tl.env.TRAVELLINE_URL!);
  await desk.fill('Client ID', tl.env.TRAVELLINE_CLIENT_ID!);
  await desk.fill('Client secret', tl.env.TRAVELLINE_CLIENT_SECRET!);
  await desk.fill('Property ID', tl.env.TRAVELLINE_PROPERTY_ID!);
  await desk.confirm('Test and save');
  const status = desk.panel('TravelLine');
  await expect(status).toContainText('Needs setting up');
  await expect(status).toContainText('Reads only');

  await expect(page.getByLabel('Category for “Standard”')).toHaveValue('double');
  await desk.click('Save');
  await expect(desk.dialog).toContainText('Only TravelLine will sell: double');
  await desk.confirm('Save');
  await page.getByLabel('Door for “Garden”').selectOption('103');
  await expect(desk.panel('Rooms')).toContainText('3 of 3 are matched');

  await expect(desk.panel('Only in Foyer').getByRole('link')).toHaveText([/Здешний/]);
  await desk.click('They are the same');
  await desk.confirm('Merge');
  expect((await hotel.booking(copy.number_booking)).master).toBe('travelline');

  const { stays } = await copy.read();
  await copy.act('POST /desk/booking/assign', { position: stays[0]!.position, door: '103' });
  const byHand = desk.panel('Repeat in TravelLine by hand');
  await expect(byHand).toContainText('Assign room 103');
  expect(tl.calls.filter(({ method, path }) => method !== 'GET' && path !== '/auth/token')).toEqual([]);

  tl.isAway = true;
  await readNow();
  await expect(status.getByRole('alert')).toContainText('TravelLine is not answering');
  await expect(status.getByRole('alert')).toContainText('The problem began on 1 June, 12:01');
  await page.setViewportSize({ width: 390, height: 844 });
  expect([...(await accessFaults(page)), ...(await layoutFaults(page, 44))]).toEqual([]);
  tl.isAway = false;
  await desk.click('Try again now');
  await expect(status).toContainText('Working');

  await page.getByRole('switch', { name: 'Read only' }).click();
  await expect(status).toContainText('Reads and writes');
  await desk.click('Send again');
  await expect(byHand).toBeHidden();
  await expect.poll(() => theirs.stays[0]!.roomId).toBe(roomIdOf('Garden'));
  await desk.click('Disconnect');
  await desk.confirm('Disconnect');
  await expect(status).toContainText('these categories are linked to it: double');
  await desk.click('Put back on sale');
  await desk.confirm('Put back on sale');
  expect(hotel.ctx.hotel.categories[0]!.travellineId).toBeUndefined();
  tl.close();
});

test('a booking that is made, changed and cancelled in the pretend TravelLine follows in Foyer', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const desk = await openDesk(page, hotel, '/desk/channels', 'admin');
  const stored = () => hotel.ctx.db.selectFrom('bookings').select(['status', 'finish', 'master']).execute();
  await page.setViewportSize({ width: 1366, height: 800 });
  await expect(desk.menu('Settings')).toBeInViewport({ ratio: 1 });
  await desk.click('Connect the pretend TravelLine');
  await desk.click('Make a booking');
  await desk.fill('Surname', 'Sample');
  await desk.fill('First name', 'Sam');
  await desk.confirm('Make a booking');
  expect(await stored()).toEqual([{ status: 'confirmed', finish: '2027-06-02', master: 'travelline' }]);

  const { number } = await hotel.ctx.db.selectFrom('bookings').select('number').executeTakeFirstOrThrow();
  await page.goto(`${hotel.url}/desk/bookings/${number}`);
  await expect(desk.main).toContainText('Change its dates, category or price there');
  await page.goBack();

  await desk.click('Change');
  await desk.fill('Departure', '04.06.2027');
  await desk.confirm('Save');
  await expect(desk.panel('Bookings in the pretend TravelLine')).toContainText('30,000 due');
  await desk.click('Cancel');
  await expect.poll(stored).toMatchObject([{ status: 'cancelled', finish: '2027-06-04' }]);

  await desk.click('Disconnect');
  await desk.confirm('Disconnect');
  await expect(page.getByRole('button', { name: 'Connect the pretend TravelLine' })).toBeVisible();
  expect(hotel.ctx.providers.pms).toBeNull();
});
