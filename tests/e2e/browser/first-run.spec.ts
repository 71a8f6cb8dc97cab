import type { Page } from '@playwright/test';
import { addDays } from '../../../contract/dates';
import { button, chooseRoom, field, fillDetails } from '../../support/booking-screens';
import { expect, loseReply, test, visit } from '../../support/browser';
import { setupLinkIn, withInstallation } from '../../support/foyer-process';
import { phonePhoto } from '../../support/pictures';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'en-GB', timezoneId: 'Asia/Omsk' };
test.use(PHONE);

const titled = (page: Page, name: string) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
const photo = async (colour: string) => ({
  name: 'IMG_1.jpg',
  mimeType: 'image/jpeg',
  buffer: await phonePhoto(colour),
});

test("an empty folder becomes a hotel with photos, and takes a guest's booking, by phone alone", ({ page, browser }) =>
  withInstallation(undefined, undefined, async (site) => {
    const server = await site.serve({ live: true });
    const link = setupLinkIn(server.stdout);
    const guest = await (await browser.newContext(PHONE)).newPage();
    await visit(guest, server, '/booking/index');
    await expect(guest.getByText('Opening soon')).toBeVisible();
    await guest.goto(link.slice(0, -3));
    await expect(guest.getByText('You need a valid set-up link')).toBeVisible();

    await page.goto(link);
    await field(page, 'Your name').fill('Olga');
    await field(page, 'Login').fill('Olga');
    await field(page, 'Password').fill('a long password');
    await field(page, 'Repeat the password').fill('a long password');
    await loseReply(page, '/setup/admin');
    await button(page, 'Create my account').tap();
    await titled(page, 'Tell us about the hotel');
    await expect(page).toHaveURL(`${server.url}/setup`);
    await guest.goto(link);
    await expect(guest.getByText('This link has been used')).toBeVisible();
    await guest.getByRole('link', { name: 'Sign in' }).tap();
    await field(guest, 'Login').fill('olga');
    await field(guest, 'Password').fill('a long password');
    await field(guest, 'Password').press('Enter');
    await titled(guest, 'Tell us about the hotel');

    await field(page, 'Hotel name').fill('Example <b>Inn</b>');
    await expect(field(page, 'Time zone')).toHaveValue('Asia/Omsk');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles(await photo('#325ac8'));
    await expect(page.getByRole('img', { name: 'The hotel’s main photo' })).toBeVisible();
    await button(page, 'Next').tap();

    await field(page, 'Category name').fill('Garden room');
    await field(page, 'Room price per night').fill('4 500');
    await field(page, 'Door numbers').fill('101-110, 112');
    await expect(page.getByText('11 rooms: 101, 102 … 112')).toBeVisible();
    await page.locator('input[type=file]').setInputFiles([await photo('#c83232'), await photo('#32c85a')]);
    await expect(page.getByRole('img', { name: 'Photo 2 of 2' })).toBeVisible();
    await button(page, 'Add a category').tap();
    await field(page, 'Category name').last().fill('Suite');
    await field(page, 'Room price per night').last().fill('9000');
    await field(page, 'Door numbers').last().fill('110');
    await button(page, 'Next').tap();
    await expect(page.getByText('The door 110 is listed twice')).toBeVisible();
    await button(page, 'Add a category').tap();
    await field(page, 'Category name').last().fill('Loft');
    await field(page, 'Room price per night').last().fill('7000');
    await page.reload();
    await button(page, 'Remove').nth(1).tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Garden room', 'Loft']);
    await field(page, 'Door numbers').last().fill('201');
    await button(page, 'Next').tap();

    await titled(page, 'What costs you money');
    await expect(field(page, 'Discount')).toHaveValue('5');
    await page.getByRole('switch', { name: 'Members’ discount' }).tap();
    await field(page, 'Gold').fill('4');
    await page.goBack();
    await expect(field(page, 'Category name').first()).toHaveValue('Garden room');
    await button(page, 'Next').tap();
    await expect(field(page, 'Discount')).toBeHidden();
    expect((await server.nobody.call('GET /hotel')).features).toContain('not-open');
    await loseReply(page, '/desk/settings');
    await button(page, 'Open the hotel').tap();
    await titled(page, 'Your hotel is open');
    const { today, ...hotel } = await server.nobody.call('GET /hotel');
    expect(hotel).toMatchObject({ name: 'Example <b>Inn</b>', timezone: 'Asia/Omsk', member_discount: 0 });
    expect(JSON.stringify(hotel.brand)).toContain('/media/uploads/');

    await visit(guest, server, `/booking/index?start=${addDays(today, 7)}&finish=${addDays(today, 9)}&adults=2`);
    const picture = guest.getByRole('article', { name: 'Garden room' }).locator('img').first();
    await expect(picture).toHaveAttribute('src', /\/media\/uploads\//);
    await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
    await chooseRoom(guest, 'Garden room');
    await fillDetails(guest);
    await button(guest, 'Confirm booking').tap();
    await expect(guest.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();
    await expect(guest.getByText('₽9,000').first()).toBeVisible();

    await page.getByRole('link', { name: 'Go to the desk' }).tap();
    await page.getByRole('link', { name: 'See what is left' }).tap();
    await page.getByRole('listitem', { name: 'Online payment' }).getByRole('link').tap();
    await titled(page, 'Connections');
    await page.goto(`${server.url}/desk/manual`);
    await page.getByRole('link', { name: 'Резервная копия' }).first().tap();
    await expect(page.getByRole('heading', { name: 'Резервная копия' })).toBeInViewport();
    await guest.context().close();
  }));
