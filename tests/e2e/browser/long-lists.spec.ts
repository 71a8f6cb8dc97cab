import { expect, test } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { openSeeded } from '../../support/seeded-hotel';

test.use({ viewport: { width: 1440, height: 900 } });

test('Today keeps 600 stale arrivals apart from those awaited, a page at a time, and an order is found beyond its page', async ({
  page,
  openHotel,
}) => {
  const hotel = await openSeeded(openHotel, 40);
  const { paged } = await (await hotel.staff()).call('GET /desk/today', { limit: 1 });
  const desk = await openDesk(page, hotel, '/desk');
  const [awaited, missed] = [desk.panel('Arrivals').getByRole('link'), desk.panel('Never arrived').getByRole('link')];
  await expect(awaited).toHaveCount(paged!.arrivals);
  await expect(missed).toHaveCount(50);
  await expect(desk.main.getByRole('button', { name: /^Show more/ })).toHaveCount(1);

  await desk.click('Show more: Never arrived');
  await expect(missed).toHaveCount(100);
  await expect(missed.nth(50)).toBeInViewport();
  await missed.last().click();
  await expect(desk.main.getByRole('button', { name: 'No-show' })).toBeVisible();

  // A notification's click leads to its order, though that is beyond the first page.
  const orders = await hotel.ctx.db
    .selectFrom('orders')
    .select('id')
    .orderBy('starts_at')
    .orderBy('id')
    .limit(60)
    .execute();
  const ids = orders.map(({ id }) => id);
  await hotel.ctx.db.updateTable('orders').set({ status: 'new' }).where('id', 'in', ids).execute();
  await page.goto(`${hotel.url}/desk/orders?id=${ids.at(-1)}`);
  await expect(desk.main.locator('[aria-current="true"]')).toBeInViewport();
});
