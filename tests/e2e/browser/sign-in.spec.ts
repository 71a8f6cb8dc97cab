import type { Locator } from '@playwright/test';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { ANNA } from '../../support/bookings';
import { expect, press, test, visit } from '../../support/browser';
import { hireStaff } from '../../support/sign-in';
import { askForCall, codeField, phoneField, shownCode, tapSignIn, typeDigits } from '../../support/sign-in-screen';

const SMALL_HOTEL = { settings: {} };

test("a returning guest books tonight's room at the kiosk in 8 taps, besides the digits", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(SMALL_HOTEL);
  const anna = await hotel.guest();
  await visit(page, hotel, '/', { kiosk: true });
  let taps = 0;
  const tap = async (target: Locator) => {
    if ((await target.getAttribute('data-key')) === null) taps += 1;
    await press(target);
  };
  await tap(page.getByRole('link', { name: 'Book a room' }));
  await tap(page.getByRole('button', { name: 'Show rooms' }));
  await tap(
    page.getByRole('dialog', { name: 'Members pay 5% less' }).getByRole('button', { name: 'Sign in and save' }),
  );
  await expect(phoneField(page)).toBeVisible();
  await expect(page.getByRole('button', { name: /Staff|Social/ })).toHaveCount(0);
  await tapSignIn(page, ANNA.phone, tap);
  await tap(page.getByRole('article', { name: 'double' }).getByRole('button', { name: /9,500/ }));
  await tap(page.getByText('I consent'));
  await tap(page.getByRole('button', { name: 'Confirm booking' }));
  await expect(page).toHaveURL(/booked=/);
  expect(await anna.call('GET /user/trips')).toMatchObject({ future: [{ start: '2027-06-01', total: 950_000 }] });
  expect(taps).toBe(8);
});

test('the 5% pop-up shows on the room choice once a visit, and never to a member', async ({ page, openHotel }) => {
  const hotel = await openHotel(SMALL_HOTEL);
  const [popup, rooms] = [page.getByRole('dialog'), page.getByRole('article', { name: 'double' })];
  await visit(page, hotel, '/book/index?step=rooms', { as: await hotel.guest(), language: 'ru' });
  await expect(rooms).toContainText(/9.500/);
  await expect(popup).toBeHidden();

  await page.evaluate(() => sessionStorage.clear());
  await visit(page, hotel, '/booking/index');
  await press(page.getByRole('button', { name: 'Show rooms' }));
  await press(popup.getByRole('button', { name: 'Not now' }));
  await page.reload();
  await expect(rooms).toContainText('10,000');
  await expect(popup).toBeHidden();
});

test('a new guest consents, mistypes, waits for another call, registers, and lands where they were going', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(SMALL_HOTEL);
  await page.clock.install();
  await visit(page, hotel, '/profile/programm');
  await typeDigits(phoneField(page), '89001112233');
  await press(page.getByRole('button', { name: 'Call me' }));
  await expect(page.getByRole('checkbox')).toHaveAttribute('aria-invalid', 'true');
  expect(await hotel.nobody.call('GET /sandbox/calls', { phone: ANNA.phone })).toEqual([]);

  await press(page.getByRole('button', { name: 'Read: Consent to personal data processing' }));
  const consent = page.getByRole('dialog', { name: 'Consent to personal data processing' });
  await expect(consent).toContainText('until I withdraw it');
  await press(consent.getByRole('button', { name: 'Close' }).last());
  await expect(consent).toBeHidden();
  await expect(page.getByRole('checkbox')).not.toBeChecked();

  await askForCall(page);
  const wrong = (await shownCode(page)) === '0042' ? '0043' : '0042';
  await expect(page.getByRole('status', { name: 'Incoming call' })).toContainText('Demo');
  await typeDigits(codeField(page), wrong);
  await expect(page.getByText('Wrong code. 2 attempts left')).toBeVisible();
  await expect(codeField(page)).toHaveValue(wrong);
  await expect(page.getByRole('button', { name: /Call again in \d+ s/ })).toBeDisabled();

  await press(page.getByRole('button', { name: 'Change the number' }));
  await expect(phoneField(page)).toHaveValue('+7 (900) 111-22-33');
  await press(page.getByRole('button', { name: 'Call me' }));
  await expect(codeField(page)).toBeFocused();
  hotel.advance(MINUTE_MS);
  await page.clock.fastForward(61 * SECOND_MS);
  await expect(page.getByText('No call? Reception can give you a code')).toBeVisible();
  await press(page.getByRole('button', { name: 'Call again', exact: true }));
  await expect(page.getByRole('button', { name: /Call again in/ })).toBeVisible();
  expect(await hotel.nobody.call('GET /sandbox/calls', { phone: ANNA.phone })).toHaveLength(2);
  await typeDigits(codeField(page), await shownCode(page));

  await expect(page).toHaveURL(/\/registration/);
  await expect(page.getByRole('checkbox', { name: /news and offers/ })).not.toBeChecked();
  await page.getByLabel('First name').pressSequentially('Сем1ён');
  await page.getByLabel('Surname').fill('Ёлкин');
  await page.getByLabel('Email', { exact: true }).pressSequentially('semyon @example.com');
  await press(page.getByRole('button', { name: 'Done' }));
  await expect(page).toHaveURL(/\/profile\/programm$/);
  const saved = await hotel.ctx.db.selectFrom('users').selectAll().executeTakeFirstOrThrow();
  expect(saved).toMatchObject({ name: 'Семён', email: 'semyon@example.com', marketing: 0, language: 'en' });
});

test('a new guest who signs in midway through a booking types nothing twice', async ({ page, openHotel }) => {
  await visit(page, await openHotel(SMALL_HOTEL), '/booking/index?start=2027-06-10&finish=2027-06-12');
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await press(page.getByRole('banner').getByRole('link', { name: 'Sign in' }));
  await expect(phoneField(page)).toHaveValue('+7 (900) 111-22-33');
  await askForCall(page);
  await typeDigits(codeField(page), await shownCode(page));
  await expect(page).toHaveURL(/\/registration/);
  await expect(field(page, 'Surname')).toHaveValue(ANNA.surname);
  await press(button(page, 'Done'));
  await expect(page).toHaveURL(/step=details/);
  await expect(page.getByRole('main')).toContainText('19,000');
});

test('when the call fails the phone is kept, and the code that reception issues signs the guest in', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ ...SMALL_HOTEL, sandbox: false });
  hotel.ctx.providers.calls = { call: () => Promise.reject(new Error('The provider is down')) };
  await hotel.guest();
  await visit(page, hotel, '/login?redirect=//example.com/away');
  await typeDigits(phoneField(page), '9001112233');
  await askForCall(page);
  await expect(page.getByText('Reception can give you a sign-in code')).toBeVisible();
  await expect(phoneField(page)).toHaveValue('+7 (900) 111-22-33');

  const desk = await browser.newPage();
  const olga = await hireStaff(hotel, 'olga');
  await visit(desk, hotel, '/');
  await press(desk.getByRole('button', { name: 'Staff sign-in' }));
  await desk.getByLabel('Login').fill(olga.login);
  await desk.getByLabel('Password').fill('a guess');
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('Wrong login or password')).toBeVisible();
  await desk.getByLabel('Password').fill(olga.password);
  await desk.keyboard.press('Enter');
  await expect(desk).toHaveURL(/\/desk/);
  await press(desk.getByRole('button', { name: 'Sign-in code' }));
  await desk.getByLabel('Guest’s phone').fill(ANNA.phone);
  await press(desk.getByRole('button', { name: 'Issue a code' }));
  const code = await desk.getByRole('status', { name: 'Sign-in code' }).innerText();
  await desk.close();

  await press(page.getByRole('button', { name: 'I have a code from reception' }));
  await typeDigits(codeField(page), code === '1111' ? '2222' : '1111');
  await expect(page.getByText('Wrong code')).toBeVisible();
  await typeDigits(codeField(page), code);
  await expect(page).toHaveURL(`${hotel.url}/profile/index`);
});

test('a social identity needs a call once, fills in the registration, and then signs in by itself', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(SMALL_HOTEL);
  const chooseAtNetwork = async (name: string) => {
    await visit(page, hotel, '/profile/programm');
    await press(page.getByRole('button', { name: 'Social network (demo)' }));
    await press(page.getByRole('link', { name }));
  };
  await chooseAtNetwork('Cancel');
  await expect(page.getByText('We could not sign you in. Please try again')).toBeVisible();

  await chooseAtNetwork('Sam Sample');
  await expect(phoneField(page)).toHaveValue('+7 (900) 333-44-55');
  await askForCall(page);
  await typeDigits(codeField(page), await shownCode(page));
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue('sam@example.com');
  await press(page.getByRole('button', { name: 'Done' }));
  await expect(page).toHaveURL(/\/profile\/programm$/);

  await chooseAtNetwork('Sam Sample');
  await expect(page.getByRole('button', { name: /Sam Sample/ })).toBeVisible();
  await expect(page).toHaveURL(/\/profile\/programm$/);
});
