import type { Page } from '@playwright/test';
import { LANGUAGE_IDS } from '@contract/language';
import { doubleTap, expect, tapInto, test, visit } from '../../support/browser';
import { givePoints } from '../../support/discounts';
import { DINNER, guestInHouse, MASSAGE, order, SHOPS, TAXI } from '../../support/orders';
import { payOnline } from '../../support/payments';
import { axeOn } from '../../support/page-checks';

const WORDS = {
  ru: {
    massage: 'Классический массаж',
    tomorrow: /11 июня/,
    points: /Оплатить баллами/,
    online: /^Онлайн/,
    place: 'Заказать',
    saved: 'Заказ сохранён',
    approve: 'Провести оплату',
    notGuaranteed: 'Не гарантирован',
    restaurant: 'Ресторан',
    add: 'Добавить: Борщ',
    more: 'Борщ: больше',
    facts: /350 г · 320 ккал\s+Аллергены: молоко, сельдерей/,
    checkout: 'Оформить',
    evening: 'Вечер',
    persons: 'Число персон: больше',
    comment: 'Комментарий',
    wish: 'без лука',
    services: 'Услуги',
    taxi: 'Такси',
    toHotel: 'В отель',
    anywhere: /Любой адрес/,
    address: 'Адрес',
    street: 'мира',
    atHotel: /^В отеле/,
    required: 'Обязательное поле',
  },
  en: {
    massage: 'Classic massage',
    tomorrow: /11 June/,
    points: /of my points/,
    online: /^Pay online/,
    place: 'Place order',
    saved: 'Order saved',
    approve: 'Approve',
    notGuaranteed: 'Not guaranteed',
    restaurant: 'Restaurant',
    add: 'Add: Borscht',
    more: 'Borscht: more',
    facts: /350 g · 320 kcal\s+Allergens: milk, celery/,
    checkout: 'Review order',
    evening: 'Evening',
    persons: 'Number of people: more',
    comment: 'Comment',
    wish: 'no onion',
    services: 'Services',
    taxi: 'Taxi',
    toHotel: 'To the hotel',
    anywhere: /Any address/,
    address: 'Address',
    street: 'park',
    atHotel: /^Pay at the hotel/,
    required: 'Required field',
  },
};

type Role = Parameters<Page['getByRole']>[0];
const find = (page: Page, role: Role, name: string | RegExp) => page.getByRole(role, { name, exact: true });
const tap = (page: Page, role: Role, name: string | RegExp) => find(page, role, name).first().tap();

/** Place order does not float: Continue does, and leads to the way to pay. */
async function expectWayToPayFirst(page: Page) {
  const ways = find(page, 'radiogroup', 'Payment');
  await expect(find(page, 'button', 'Place order')).toBeEnabled();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(find(page, 'button', 'Place order')).not.toBeInViewport();
  // Playwright's own tap would scroll the page under this floating button first.
  await find(page, 'button', 'Continue').press('Enter');
  await expect(ways.getByRole('radio', { checked: true })).toBeFocused();
  await expect(ways).toBeInViewport();
}

async function expectAccessible(page: Page) {
  const { violations } = await (
    await axeOn(page)
  )
    .include('main')
    .withTags(['wcag2a', 'wcag2aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
}

for (const language of ['ru', 'en'] as const) {
  test(`a guest orders spa, dinner and a taxi by touch (${language})`, async ({ page, openHotel }) => {
    const words = WORDS[language];
    const hotel = await openHotel();
    const { guest, door } = await guestInHouse(hotel);
    await guest.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS[language] });
    await givePoints(hotel, guest, 500);
    await visit(page, hotel, '/spa/index', { as: guest, kiosk: true, language });

    await tap(page, 'button', words.massage);
    await tap(page, 'radio', words.tomorrow);
    await tap(page, 'radio', '11:00');
    await tap(page, 'radio', words.online);
    await tap(page, 'checkbox', words.points);
    await tap(page, 'button', words.place);
    await expect(find(page, 'heading', words.saved)).toBeVisible();
    await expect(page.getByText(words.notGuaranteed, { exact: true })).toBeVisible();
    await tap(page, 'button', words.approve);
    await expect(page.getByText(words.notGuaranteed, { exact: true })).toBeHidden();

    await tap(page, 'link', words.restaurant);
    await expect(page.getByText(words.facts)).toBeVisible();
    await tap(page, 'button', words.add);
    await tap(page, 'button', words.more);
    await tap(page, 'button', words.checkout);
    await tap(page, 'radio', words.evening);
    await tap(page, 'radio', '19:15');
    await tap(page, 'button', words.persons);
    await tapInto(find(page, 'textbox', words.comment), words.wish);
    await tap(page, 'button', words.place);
    await expect(find(page, 'heading', words.saved)).toBeVisible();

    await tap(page, 'link', words.services);
    await tap(page, 'button', words.taxi);
    await tap(page, 'radio', words.toHotel);
    await tap(page, 'radio', words.anywhere);
    await tap(page, 'radio', '22:30');
    await tap(page, 'radio', words.atHotel);
    await tap(page, 'button', words.place);
    await expect(page.getByText(words.required)).toBeVisible();
    await tapInto(find(page, 'textbox', words.address), words.street);
    await tap(page, 'button', words.place);
    await expect(page.getByText(words.notGuaranteed, { exact: true })).toBeVisible();

    expect(await guest.call('GET /orders/list')).toMatchObject([
      {
        lines: [{ id: 'borscht', quantity: 2 }],
        date: '2027-06-10',
        time: '19:15',
        delivery: 'room',
        room: door,
        name: 'Анна',
        persons: 2,
        comment: words.wish,
        payment: 'room',
        total: 136_000,
      },
      {
        ride: { direction: 'to_hotel', from: words.street, to: 'Moonwater' },
        time: '22:30',
        payment: 'hotel',
        due: 90_000,
      },
      { lines: [{ id: 'massage' }], date: '2027-06-11', time: '11:00', points: 500, paid: 430_000, guaranteed: true },
    ]);
  });
}

test('a refusal keeps the basket and offers the nearest alternative', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T12:42:00+03:00' });
  const [guest, staff] = [await hotel.guest(), await hotel.staff()];
  await guest.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, hotel, '/roomService/index', { as: guest });
  await tap(page, 'button', 'Add: Borscht');
  await tap(page, 'button', 'Add: Tea');
  await tap(page, 'button', 'Review order');
  await tap(page, 'radio', '13:45');
  await expectWayToPayFirst(page);
  await find(page, 'textbox', 'Comment').fill('<b>by the window</b>');
  await tap(page, 'link', 'Back to the menu');
  await tap(page, 'button', 'Tea: more');
  await tap(page, 'button', 'Review order');
  const refusal = page.getByRole('main').getByRole('alert');

  hotel.setTime('2027-06-10T12:50:00+03:00');
  await tap(page, 'button', 'Place order');
  await expect(refusal).toContainText('Order not savedThat is too soon');
  await expectAccessible(page);
  await tap(page, 'button', 'Choose 14:00');

  await staff.call('POST /desk/orders/stoplist', { kind: 'food', id: 'borscht', available: false });
  await tap(page, 'button', 'Place order');
  await expect(refusal).toContainText('“Borscht” cannot be ordered now. You could have “Broth”');
  await tap(page, 'button', 'Replace it');
  await expect(page.getByText('₽1,551').first()).toBeVisible();

  await tap(page, 'button', 'Place order');
  await expect(find(page, 'article', 'Order 1')).toContainText('<b>by the window</b>');
  expect(await guest.call('GET /orders/list')).toMatchObject([
    {
      time: '14:00',
      delivery: 'table',
      lines: [
        { id: 'tea', quantity: 2 },
        { id: 'broth', quantity: 1 },
      ],
    },
  ]);
});

test('a changed price is shown before it is accepted, and a missing section leaves the menu', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { spa: SHOPS.spa } });
  const guest = await hotel.guest();
  await guest.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  await visit(page, hotel, '/spa/index', { as: guest });
  await tap(page, 'button', 'Massage');
  await expect(find(page, 'link', 'My orders')).toBeVisible();
  await expect(find(page, 'link', /Restaurant|Services/)).toHaveCount(0);
  await tap(page, 'radio', '18:00');
  await tap(page, 'radio', /^Pay at the hotel/);

  hotel.ctx.hotel.spa!.treatments[0]!.price = 550_000;
  await tap(page, 'button', 'Place order');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('the total is now ₽5,500');
  await expect(page.getByText('₽5,000')).toHaveCount(0);
  await tap(page, 'button', 'Place order');
  await expect(find(page, 'heading', 'Order saved')).toBeVisible();
  expect(await guest.call('GET /orders/list')).toMatchObject([{ total: 550_000 }]);
});

test('my orders: live confirmation, a change, and a cancellation that turns late', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T06:55:00+03:00' });
  const [guest, staff] = [await hotel.guest(), await hotel.staff()];
  await guest.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  const massage = await order(guest, MASSAGE, { payment: 'online', time: '20:00' });
  await payOnline(guest, massage.id, 'order');
  await visit(page, hotel, '/orders/index', { as: guest });
  const card = find(page, 'article', 'Order 1');
  await expect(card).toContainText('Awaiting confirmation');
  await staff.call('POST /desk/orders/confirm', massage);
  await expect(card).toContainText('Confirmed by the hotel');
  await expect(page.getByText('Order confirmed by the hotel')).toBeVisible();

  await tap(page, 'button', 'Change');
  await tap(page, 'radio', '19:00');
  await order(await hotel.guest('+79004445566'), MASSAGE, { time: '18:30' });
  await tap(page, 'button', 'Save changes');
  await expect(page.getByText('Order not changed')).toBeVisible();
  await tap(page, 'button', 'Choose 19:30');
  await tap(page, 'button', 'Save changes');
  await expect(find(page, 'heading', 'Order changed')).toBeVisible();
  await expect(card).toContainText('19:30');

  await tap(page, 'button', 'Cancel');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('You get back₽5,000');
  hotel.setTime('2027-06-10T07:30:01+03:00');
  await tap(page, 'button', 'Cancel the order');
  await expect(page.getByText(/^Order not cancelled/)).toBeVisible();
  await expect(dialog).toContainText('the prepayment is not refunded');
  await expect(dialog).toContainText('Penalty ₽5,000');
  await tap(page, 'button', 'Cancel the order');
  await expect(find(page, 'heading', 'Order cancelled')).toBeVisible();
  expect(await guest.call('GET /orders/list')).toMatchObject([{ status: 'cancelled', kept: 500_000 }]);
});

test('my stay shows the room, today’s orders and a bill that can be paid there', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const { guest, door } = await guestInHouse(hotel);
  await guest.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  await visit(page, hotel, '/profile/index', { as: guest, kiosk: true });
  const stay = find(page, 'region', 'My stay');
  await expect(stay).toContainText(`Room ${door}`);
  await expect(stay).toContainText('Check-out on 12 June by 12:00');
  await order(guest, DINNER, { delivery: 'room', payment: 'room' });
  await expect(stay).toContainText('Borscht × 2');
  await expectAccessible(page);

  await tap(page, 'button', 'Pay ₽20,200');
  await tap(page, 'button', 'Approve');
  await expect(stay).toContainText('Everything is paid');
  expect(await guest.call('GET /orders/stays')).toMatchObject([{ bill: { paid: 2_020_000, due: 0 } }]);
});

test('the desk sees orders arrive, and confirms, finishes and declines them', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T12:00:00+03:00' });
  const [guest, staff] = [await hotel.guest(), await hotel.staff()];
  await staff.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  await visit(page, hotel, '/desk/orders', { as: staff });
  await expect(page.getByText('No new orders')).toBeVisible();
  await order(guest, DINNER);
  await order(guest, TAXI);
  const [dinner, taxi] = [find(page, 'article', 'Order 1'), find(page, 'article', 'Order 2')];
  const dialog = page.getByRole('dialog');
  await expect(taxi).toContainText('Test Hotel → Airport');

  await doubleTap(dinner.getByRole('button', { name: 'Confirm' }));
  await dinner.getByRole('button', { name: 'Mark done' }).tap({ trial: true });
  await expect(dialog).toBeHidden();
  await expect(taxi.getByRole('button', { name: 'Confirm' })).toBeVisible();
  await dinner.getByRole('button', { name: 'Mark done' }).click();
  await dialog.getByRole('radio', { name: 'In cash' }).click();
  await dialog.getByRole('button', { name: 'Mark done' }).click();
  await taxi.getByRole('button', { name: 'Decline' }).click();
  await dialog.getByRole('textbox').fill('No cars tonight');
  await dialog.getByRole('button', { name: 'Decline' }).click();
  await expect(page.getByRole('article')).toHaveCount(0);
  expect(await guest.call('GET /orders/list')).toMatchObject([
    { status: 'declined', decline_reason: 'No cars tonight' },
    { status: 'done', paid: 120_000 },
  ]);

  await tap(page, 'radio', 'Availability');
  await find(page, 'checkbox', 'Broth').click();
  await expect(find(page, 'checkbox', 'Broth')).not.toBeChecked();
  expect((await guest.call('GET /restaurant/menu')).menu[0]?.dishes[2]).toMatchObject({ available: false });
});
