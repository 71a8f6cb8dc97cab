import { book } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { bookingPage } from '../../support/desk';
import { COMPANY } from '../../support/payments';
import { checkIn } from '../../support/stays';

test("the desk takes a company's money and its guest's apart, and keeps what was typed", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { number_booking } = await book(await hotel.visitor(), { payment: 'invoice', company: COMPANY });
  await checkIn(hotel, number_booking);
  const staff = await inEnglish(hotel.staff());
  const booking = bookingPage(staff, number_booking);
  await booking.act('POST /desk/bill/charge', { title: 'Minibar', amount: 300_000, reason: 'Water' });
  await visit(page, hotel, `/desk/bookings/${number_booking}`, { as: staff });
  const opener = page.getByRole('button', { name: 'Take a payment' });
  await opener.click();

  await expect(page.getByLabel('Amount')).toHaveValue('3000');
  await page.getByLabel('Comment').fill('Order 17');
  await page.getByRole('radio', { name: 'Cash' }).click();
  await page.getByRole('radio', { name: COMPANY.name }).click();
  await expect(page.getByLabel('Amount')).toHaveValue('20000');
  await page.getByRole('button', { name: 'Record the payment' }).click();
  await expect(opener).toBeFocused();
  expect((await booking.read()).bill).toMatchObject({
    payments: [{ amount: 2_000_000, method: 'cash', note: 'Order 17' }],
    folios: [{ payer: 'guest', balance: 300_000 }, { balance: 0 }],
  });
});
