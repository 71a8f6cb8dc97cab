import { expect, test, visit } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { dropSettled } from '../../support/dragging';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { cornerOf, factsOf, HEIC, phonePhoto } from '../../support/pictures';
import { VIEWPORTS } from '../../support/screens';

test.use({ viewport: VIEWPORTS.phone, deviceScaleFactor: 3 });

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'image/jpeg', buffer });

test("a room's photos outlast bad files and a cut connection, and reach a phone in order and in its size", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const { main } = await openDesk(page, hotel, '/desk/settings/rooms?item=categories/double', 'admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const [picker, photos] = [main.locator('input[type=file]'), main.getByRole('img', { name: /^Photo \d/ })];
  const order = () => photos.evaluateAll((images: HTMLImageElement[]) => images.map(({ src }) => src));
  const name = main.getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('Lake view');

  await picker.setInputFiles([
    file('red.jpg', await phonePhoto()),
    file('IMG_0001.HEIC', HEIC),
    file('<b>prices</b>.jpg', Buffer.from('%PDF-1.7')),
    file('blue.jpg', await phonePhoto('#3232c8', 1500, 1000)),
  ]);
  await expect(photos).toHaveCount(2);
  await expect(main.getByRole('alert')).toContainText([
    /IMG_0001\.HEIC This photo is a HEIC/,
    /<b>prices<\/b>\.jpg This is not a picture/,
  ]);
  expect([...(await accessFaults(page)), ...(await layoutFaults(page, 44))]).toEqual([]);

  await page.route('**/api/desk/pictures', (route) => route.abort(), { times: 1 });
  await picker.setInputFiles(file('green.jpg', await phonePhoto('#32c832')));
  await main.getByRole('alert').filter({ hasText: 'green.jpg' }).getByRole('button', { name: 'Try again' }).tap();
  await expect(photos).toHaveCount(3);
  await expect(name).toHaveValue('Lake view');

  const [red, blue, green] = await order();
  await button('Photo 3: move earlier').tap();
  await expect.poll(order).toEqual([red, green, blue]);
  const held = photos.locator('..');
  await held.nth(2).hover();
  await page.mouse.down();
  const cover = (await held.first().boundingBox())!;
  await page.mouse.move(cover.x + cover.width / 2, cover.y + cover.height / 2, { steps: 4 });
  await page.mouse.up();
  await dropSettled(page);
  await expect.poll(order).toEqual([blue, red, green]);
  await button('Photo 2: remove').press('Enter');
  await expect.poll(order).toEqual([blue, green]);
  await button('Save').tap();
  await expect.poll(() => hotel.ctx.hotel.categories[0]!.photos).toHaveLength(2);

  await visit(page, hotel, '/book/index?start=2027-06-10&finish=2027-06-12', { as: await hotel.guest() });
  const card = main.getByRole('article').filter({ hasText: 'Lake view' });
  await card.scrollIntoViewIfNeeded();
  const chosenAddress = () =>
    card
      .locator('img')
      .first()
      .evaluate((image: HTMLImageElement) => image.currentSrc);
  await expect.poll(chosenAddress).toContain('/media/uploads/');
  const bytes = await (await page.request.get(await chosenAddress())).body();
  expect([await factsOf(bytes), await cornerOf(bytes)]).toEqual(['webp 800×1200', [50, 50, 200, 260]]);
});

test("the hotel file's SVG runs no script when it is opened as a page", async ({ page, openHotel }) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><title>inert</title><script>document.title = 'ran'</script></svg>`;
  const hotel = await openHotel({ files: { 'logo.svg': svg }, settings: { brand: { logo: 'logo.svg' } } });
  await page.goto(`${hotel.url}/media/logo.svg`);
  await expect(page).toHaveTitle('inert');
});
