import type { Page } from '@playwright/test';
import { IDLE_COUNTDOWN_MS, IDLE_LIMIT_MS } from '@contract/idle';
import { LANGUAGE_IDS } from '@contract/language';
import {
  ARRIVAL_TIME,
  atKiosk,
  checkingIn,
  CODED,
  confirmAtDesk,
  findAtKiosk,
  importArrivals,
  MOTHER,
  SON,
} from '../../support/arrivals';
import { button } from '../../support/booking-screens';
import { book, DOUBLE } from '../../support/bookings';
import { expect, tapInto, test, visit } from '../../support/browser';
import { bookingPage } from '../../support/desk';
import { attractScreen } from '../../support/kiosk-steps';
import { tapSignIn } from '../../support/sign-in-screen';

const heading = (page: Page, name: string) => expect(page.getByRole('heading', { name })).toBeVisible();

test('a returning family confirms in any order, and the kiosk forgets them once they have gone for their key', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: { selfCheckIn: { dutyPhone: '89000000009' } } });
  const [anna, staff] = [await hotel.guest(), await hotel.staff()];
  await anna.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  const rooms = [{ ...DOUBLE, adults: 1, children: [7] }];
  const earlier = (await book(anna, { rooms })).number_booking;
  await checkingIn(anna, earlier).register(MOTHER, SON);
  await bookingPage(staff, earlier).act('POST /desk/booking/check-in', { doors: ['103'] });
  const { number_booking } = await book(anna, { rooms });

  await page.clock.install();
  await visit(page, hotel, `/check-in?number=${number_booking}`, { as: anna, kiosk: true });
  await button(page, 'Confirm: Петров Лев').tap();
  await expect(button(page, 'Change: Child, aged 7')).toBeVisible();
  await button(page, 'Confirm: Петрова Анна').tap();
  await expect(page.getByText('2 of 2 entered')).toBeVisible();
  await button(page, 'Next').tap();
  for (const name of [/house rules/, /I consent/]) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('img', { name: 'Signature box' }).tap();
  await button(page, 'Sign').tap();
  await button(page, 'Approve').tap();
  await heading(page, 'Your key is ready at reception');
  await expect(page.getByText('ring us on +7 (900) 000-00-09')).toBeVisible();
  await page.clock.fastForward(IDLE_LIMIT_MS / 3);
  await page.clock.fastForward(IDLE_COUNTDOWN_MS);
  await expect(attractScreen(page)).toBeVisible();
});

test('a proof that fails says why, and the next one can be tried at once', async ({ page, openHotel }) => {
  const hotel = await openHotel({ now: ARRIVAL_TIME, settings: CODED });
  const [number] = await importArrivals(hotel, { number: '7001', paid: 20_000 });
  const first = await findAtKiosk(hotel, '7001');
  await first.register(MOTHER);
  await first.ask();
  await confirmAtDesk(hotel);

  await visit(page, hotel, `/check-in?number=${number}`, {
    as: (await findAtKiosk(hotel, '7001')).client,
    kiosk: true,
  });
  await page.getByRole('link', { name: 'Sign in' }).tap();
  await tapSignIn(page, '+79005556677');
  await expect(page.getByText('This booking is not in your profile')).toBeVisible();
  const digits = page.getByLabel('The last 4 digits');
  await tapInto(digits, '0000');
  await page.getByRole('main').getByRole('button', { name: 'Next' }).tap();
  await expect(page.getByText('These digits do not match')).toBeVisible();
  await expect(digits).toHaveValue('');
  await tapInto(digits, '3456');
  await page.getByRole('main').getByRole('button', { name: 'Next' }).tap();
  await heading(page, 'Your room 101');
});

test('a hotel with no mail, SMS or doors promises none of them to an early guest', async ({ page, openHotel }) => {
  const categories = [{ id: 'double', rooms: 3, adults: 2, price: 10000 }];
  const hotel = await openHotel({ now: '2027-06-10T07:00:00Z', sandbox: false, settings: { categories } });
  const visitor = await atKiosk(hotel);
  await checkingIn(visitor, (await book(visitor)).number_booking).register(MOTHER);

  await visit(page, hotel, '/check-in', { as: visitor, kiosk: true });
  await heading(page, 'Reception');
  await expect(page.getByRole('main')).not.toContainText('email');
  await button(page, /June · double/).tap();
  await button(page, 'I’m here and happy to wait').tap();
  await expect(page.getByText('Reception has been called')).toBeVisible();
  await expect(button(page, 'I’m here and happy to wait')).toBeHidden();
});
