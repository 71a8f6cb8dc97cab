import { expect, test } from 'vitest';
import { openHotel } from '../support/api';
import { book } from '../support/bookings';
import { CARD, submitPage } from '../support/payments';

test("the sandbox's page checks the card, keeps no number, and remembers a payment through a restart", async () => {
  const hotel = await openHotel({ settings: { name: '<b>Inn</b>' } });
  const visitor = await hotel.visitor();
  const payment = await visitor.call('POST /booking/pay', {
    number: (await book(visitor, { payment: 'online' })).number_booking,
  });
  const mistakes = [
    [{ cvv: '12' }, 'Incorrect CVV'],
    [{ number: '5555555555554445' }, 'Incorrect card number'],
    [{ month: '05', year: '27' }, 'The card has expired'],
    [{ cardholder: '' }, 'Required field'],
    [{ month: '"><i>' }, 'From 01 to 12'],
  ] as const;
  for (const [mistake, message] of mistakes) {
    const reply = await submitPage(payment.url, { ...CARD, ...mistake });
    const page = await reply.text();
    expect([reply.status, page.includes(message), /<[bi]>/.test(page)]).toEqual([400, true, false]);
  }
  expect((await submitPage(`${hotel.url}/sandbox/pay/unknown`)).status).toBe(404);

  await hotel.start();
  const paid = await submitPage(payment.url);
  expect(paid.headers.get('location')).toBe(`${hotel.url}/payment/success?order=${payment.order}`);
  expect((await visitor.call('POST /payment/check', payment)).status).toBe('succeeded');
  const kept = JSON.stringify([
    await hotel.ctx.db.selectFrom('sandbox_operations').selectAll().execute(),
    hotel.logLines,
  ]);
  expect(kept).not.toMatch(/5555 ?5555 ?5555/);
});
