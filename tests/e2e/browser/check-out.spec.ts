import { LANGUAGE_IDS } from '@contract/language';
import { book } from '../../support/bookings';
import { doubleTap, expect, loseReply, outcomeIn, press, test, visit } from '../../support/browser';
import { checkIn } from '../../support/stays';

test.use({ hasTouch: true });

test('a guest buys a late check-out, pays, leaves once after a lost reply, and takes the bill to a phone', async ({
  page,
  context,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { number_booking } = await book(await hotel.guest());
  await checkIn(hotel, number_booking);
  hotel.setTime('2027-06-12T10:00:00+03:00');
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  const anna = await hotel.guest();
  await anna.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  await visit(page, hotel, '/profile/index', { as: anna, kiosk: true });
  await press(page.getByRole('link', { name: 'Stay longer' }));
  await press(page.getByRole('radio', { name: 'Until 16:00' }));
  await expect(outcomeIn(page)).toContainText('4,750');
  await doubleTap(button('Extend my stay'));
  await expect(page.getByText('Late check-out until 16:00', { exact: true })).toBeVisible();
  await expect(outcomeIn(page)).toContainText('23,750');

  await press(button('Pay'));
  await press(button('Approve'));
  await loseReply(page, '/departure/leave');
  await press(button('Check out'));
  await expect(page.getByRole('dialog')).toContainText('late check-out until 16:00 stays on your bill, at ₽4,750');
  await press(button('Leave now'));
  await expect(page.getByText('You earned 475 GR on this stay.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download PDF' })).toHaveCount(0);

  await press(page.getByRole('group', { name: 'Reception' }).getByRole('button', { name: 'Excellent' }));
  await expect(button('Send feedback')).toBeInViewport({ ratio: 1 });
  await press(button('Send feedback'));
  await expect(page.getByText('Thank you for your feedback!')).toBeVisible();

  const offered = page.waitForResponse('**/departure/bill/handoff');
  await press(button('Open on my phone'));
  const { data } = (await (await offered).json()) as { data: { token: string } };
  const phone = await context.newPage();
  await visit(phone, hotel, `/bill?scope=booking&qr=${data.token}`);
  await expect(phone.getByText('Late check-out until 16:00')).toBeVisible();
  await phone.reload();
  const saved = phone.waitForEvent('download');
  await press(phone.getByRole('button', { name: 'Download PDF' }));
  expect((await saved).suggestedFilename()).toBe(`bill-${number_booking}.pdf`);
});
