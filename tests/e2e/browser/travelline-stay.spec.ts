import { MINUTE_MS } from '@contract/dates';
import { ARRIVAL_TIME, CODED, confirmAtDesk } from '../../support/arrivals';
import { doubleTap, expect, loseReply, test, visit } from '../../support/browser';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { scan } from '../../support/scanner';
import { dueOf, LINKED_SETTINGS, LocalTravelline, roomIdOf } from '../../support/travelline';

/** Made up: Чайкина Юлия Ильинична, 4519 123456. */
const PASSPORT = 'PNRUS3AQKINA<<7LI8<IL9INI3NA<<<<<<<<<<<<<<<<\n4511234569RUS9005178F<<<<<<<9190604770001<60';

test("a travel site's guest checks in, pays and leaves at the kiosk, and both systems end equal", async ({
  page,
  openHotel,
}) => {
  const travelline = await LocalTravelline.open();
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: { ...LINKED_SETTINGS, ...CODED }, env: travelline.env });
  travelline.now = hotel.now;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const faults = async () => [...(await layoutFaults(page, 56)), ...(await accessFaults(page))];

  await visit(page, hotel, '/', { kiosk: true });
  await page.getByRole('link', { name: 'Book a room' }).tap();
  await expect(button('Show rooms')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('lowest price');
  await button('Show rooms').tap();
  const offer = page.getByRole('article', { name: 'double' }).getByRole('button', { name: /10,000/ });
  await offer.waitFor();
  expect(await faults()).toEqual([]);
  await offer.tap();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Point your camera at the code' })).toBeVisible();

  const guest = { surname: 'Чайкина', name: 'Юлия' };
  const {
    stays: [theirs],
  } = travelline.book({
    start: '2027-06-10',
    finish: '2027-06-12',
    ...guest,
    adults: 1,
    site: 'Ostrovok',
    paid: 500_000,
  });
  hotel.advance(2 * MINUTE_MS);
  const ours = () => hotel.ctx.db.selectFrom('bookings').select('number').executeTakeFirst();
  await expect.poll(ours).toBeDefined();

  await visit(page, hotel, '/', { kiosk: true });
  await page.getByRole('link', { name: 'Check in' }).tap();
  await page.getByLabel('Surname').fill('Chaykina');
  await page.getByRole('textbox', { name: 'Booking number' }).fill('123456789');
  await button('Find my booking').tap();
  await page.getByRole('textbox', { name: 'Departure date' }).fill('12.06.2027');
  await button('Find my booking').tap();
  await button(/^Fill in/).tap();
  await page.getByLabel('Place of birth').fill('Примерск');
  await scan(page, PASSPORT);
  await page.getByLabel('Issued by').fill('ОВД Примерска');
  await page.getByLabel('Home address').fill('Примерск, Тестовая, 1');
  await button('Next').first().tap();
  for (const name of [/house rules/, /I consent/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('img', { name: 'Signature box' }).tap();
  await button('Sign').tap();
  await expect(page.getByRole('main')).toContainText('15,000');
  await doubleTap(button('Approve'));
  await button('Ask reception to check').tap();
  await expect.poll(async () => (await hotel.staff()).call('GET /desk/requests')).toHaveLength(1);
  await confirmAtDesk(hotel);
  await expect(page.getByRole('heading', { name: 'Your room 101' })).toBeVisible();
  await expect
    .poll(() => theirs)
    .toMatchObject({ status: 'checked_in', roomId: roomIdOf('101'), guests: [{ document: expect.anything() }] });

  hotel.setTime('2027-06-12T10:00:00+03:00');
  await visit(page, hotel, '/', { kiosk: true });
  await page.getByRole('link', { name: 'Check out' }).tap();
  await page.getByRole('radio', { name: /departure/i }).check();
  await page.getByLabel('Surname').fill('Чайкина');
  await page.getByRole('textbox', { name: 'Departure date' }).fill('12.06.2027');
  await page.getByRole('textbox', { name: /^Room/ }).fill('101');
  await button('Find my booking').tap();
  await loseReply(page, '/departure/leave');
  await button('Check out').tap();

  await expect.poll(() => theirs!.status).toBe('checked_out');
  expect([theirs!.payments.map(({ amount }) => amount), dueOf(theirs!)]).toEqual([[1_500_000], 0]);
  const staff = await hotel.staff();
  const { booking, bill } = await staff.call('GET /desk/booking', { number_booking: (await ours())!.number });
  expect([booking.status, booking.total, bill.paid, bill.due]).toEqual(['checked_out', 2_000_000, 2_000_000, 0]);
  expect(await staff.call('GET /desk/link')).toMatchObject({ by_hand: [], connection: { waiting: [], troubles: [] } });
  travelline.close();
});
