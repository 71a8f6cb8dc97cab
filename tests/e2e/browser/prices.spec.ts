import { button, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { expect, outcomeIn, test, visit } from '../../support/browser';
import { TEST_HOTEL } from '../../support/hotel';

const settings = {
  categories: [TEST_HOTEL.categories[0], { id: 'suite', rooms: 2, children: 1, price: 20000 }],
  stayRules: [
    { weekdays: ['fri', 'sat'], minNights: 2 },
    { from: '06-10', to: '06-10', noArrival: true },
    { from: '06-11', to: '06-13', categories: ['suite'], minNights: 3 },
  ],
  tariffs: [
    { id: 'standard', name: 'Standard' },
    { id: 'partner', name: 'Partner', percent: -20, prepayPercent: 25, codeOnly: true },
  ],
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 1000, childPrices: [{ fromAge: 3, toAge: 11, price: 400 }] }],
  promoCodes: [{ code: 'FIRM', tariffs: ['partner'] }],
};

test('a family finds dates that the rules allow, opens a tariff by its code, and prepays a part', async ({
  page,
  openHotel,
}) => {
  const day = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} 2027`) });
  await visit(page, await openHotel({ settings }), '/booking/index');
  await day('10 June').tap();
  await expect(page.getByText('There are no arrivals on 10 June. Choose another arrival day.')).toBeVisible();
  await expect(day('11 June')).toHaveAccessibleName(/2 nights or more/);
  await day('11 June').tap();
  await expect(day('13 June')).toHaveAttribute('aria-pressed', 'true');
  await day('12 June').tap();
  await expect(page.getByText(/The shortest stay on these dates is 2 nights\. Leave later/)).toBeVisible();
  await button(page, 'Children: more').tap();
  await page.getByRole('dialog').getByRole('button', { name: '5 years', exact: true }).tap();
  await button(page, 'Show rooms').tap();

  await button(page, /^11\s*–\s*13 June/).tap();
  await declineMembership(page);
  await expect(page.getByRole('status').filter({ hasText: 'suite' })).toContainText('is 3 nights');
  await expect(button(page, /^Choose 11\s*–\s*14 June/)).toBeVisible();
  const double = page.getByRole('article', { name: 'double' });
  await expect(double).not.toContainText('Partner');
  await field(page, 'Promo code').fill('firm');
  await button(page, 'Apply').tap();
  await expect(page.getByText('This code unlocks the rate “Partner”')).toBeVisible();
  await double.getByRole('button', { name: /^Partner.*₽4,000 in advance/ }).tap();

  await fillDetails(page);
  await button(page, 'Remove the promo code').tap();
  await expect(page.getByText('The rate that you chose is no longer available')).toBeVisible();
  await double.getByRole('button', { name: /^Standard/ }).tap();
  await field(page, 'Promo code').fill('firm');
  await button(page, 'Apply').tap();
  await button(page, 'Choose the rate').tap();
  await double.getByRole('button', { name: /^Partner/ }).tap();

  await page.getByRole('radio', { name: 'a child of 5: +₽400' }).tap();
  await expect(page.getByText('Breakfast, children aged 3–11')).toBeVisible();
  await expect(outcomeIn(page)).toContainText(/To pay now₽5,200Then at the hotel₽15,600/);
  await page.getByLabel('I consent to the processing').check();
  await button(page, 'Confirm booking').tap();
  await expect(page.getByText(/To pay in advance ₽5,200The other ₽15,600 at the hotel/)).toBeVisible();
  await page.getByRole('radio', { name: 'SBP' }).tap();
  await button(page, 'Approve').tap();
  await expect(page.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();
  await expect(page.getByText('Part online, the rest at the hotel')).toBeVisible();
});
