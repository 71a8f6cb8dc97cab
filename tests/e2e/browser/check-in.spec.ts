import { ARRIVAL_TIME, CODED, confirmAtDesk, importArrivals, letterToken } from '../../support/arrivals';
import { book } from '../../support/bookings';
import { doubleTap, expect, loseReply, tapKeys, test, visit } from '../../support/browser';
import { scan } from '../../support/scanner';

/** Made up: Чайкина Юлия Ильинична, 4519 123456. */
const PASSPORT = 'PNRUS3AQKINA<<7LI8<IL9INI3NA<<<<<<<<<<<<<<<<\n4511234569RUS9005178F<<<<<<<9190604770001<60';

test('a guest who registered and paid at home has the door in 3 screens and 5 taps, or at once by the letter', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ now: '2027-06-09T09:00:00Z', settings: { ...CODED, selfCheckIn: { letter: true } } });
  await importArrivals(hotel, { number: '7001', surname: 'Chaykina', paid: 20_000 });
  hotel.advance(3_600_000);
  const link = `/check-in?link=${await letterToken(hotel)}`;
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const heading = (name: string) => expect(page.getByRole('heading', { name })).toBeVisible();

  await visit(page, hotel, link);
  await doubleTap(button('Fill in: Guest 1'));
  await page.getByLabel('Place of birth').fill('Примерск');
  await scan(page, PASSPORT, { layout: 'ru' });
  await expect(page.getByLabel('Surname')).toHaveValue('Чайкина');
  await expect(page.getByLabel('Place of birth')).toHaveValue('Примерск');
  await page.getByLabel('Issued by').fill('ОВД Примерска');
  await page.getByLabel('Home address').fill('Примерск, Тестовая, 1');
  await loseReply(page, '/arrival/person');
  await button('Next').tap();
  await heading('Guest 2');
  await page.goBack();
  await page.reload();
  await expect(page.getByText('Чайкина Юлия')).toBeVisible();
  await button('Next').tap();
  for (const name of [/house rules/, /I consent/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'Sign', exact: true }).tap();
  await expect(page.getByText('Sign in the box')).toBeVisible();
  await page.getByRole('img', { name: 'Signature box' }).tap();
  await doubleTap(page.getByRole('button', { name: 'Sign', exact: true }));
  await heading('You are registered');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'passport.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(page.getByText('We have the photo')).toBeVisible();
  await confirmAtDesk(hotel);
  await expect(page.getByText('Your documents are confirmed')).toBeVisible();

  hotel.setTime(ARRIVAL_TIME);
  await visit(page, hotel, '/', { kiosk: true });
  await page.getByRole('link', { name: 'Check in' }).tap();
  await page.getByLabel('Surname').tap();
  await tapKeys(page, 'Chaikina');
  await page.locator('[data-key="{next}"]').tap();
  await tapKeys(page, '7001');
  await button('Find my booking').tap();
  await page.getByLabel('The last 4 digits').tap();
  await tapKeys(page, '3456');
  await button(/^Next$/)
    .first()
    .tap();
  await heading('Your room 101');
  await expect(page.locator('[data-door-code]')).toHaveText('••••••');
  await button(/Tap to see the code/).tap();
  await expect(page.locator('[data-door-code]')).toHaveText(/^\d+$/);
  await expect(page.locator('[data-door-code]')).toHaveText('••••••');

  await visit(page, hotel, '/', { kiosk: true });
  await page.waitForLoadState('networkidle');
  await scan(page, hotel.url + link, { layout: 'ru' });
  await heading('Your room 101');
  expect(page.url()).not.toContain('link=');
});

test('a walk-in goes from the confirmation to the guests, and a second misread scan calls reception', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: CODED });
  const guest = await hotel.visitor();
  const { number_booking } = await book(guest);
  await visit(page, hotel, `/booking/index?booked=${number_booking}`, { as: guest, kiosk: true });
  await page.getByRole('link', { name: 'Check in now' }).tap();
  await page.getByRole('button', { name: 'Fill in: Guest 1' }).tap();
  await page.getByLabel('Place of birth').fill('Примерск');
  for (const wrong of ['4511234560', '4511234561']) await scan(page, PASSPORT.replace('4511234569', wrong));
  await expect(page.getByText('Reception has been called')).toBeVisible();
  await expect(page.getByLabel('Place of birth')).toHaveValue('Примерск');
  expect(await (await hotel.staff()).call('GET /desk/requests')).toMatchObject([{ reason: 'scan', number_booking }]);
});
