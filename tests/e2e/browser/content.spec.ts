import { expect, press, tapInto, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';

test('an offer shows its dates, and opens the booking with its discount', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await visit(page, hotel, '/offers', { as: await inEnglish(hotel.guest()) });
  await expect(page).toHaveURL(/\/special-offers\/index$/);
  const winter = page.getByRole('article').filter({ hasText: 'Winter on the lake' });
  await expect(winter).toContainText('From 1 September 2027 to 29 February 2028');
  await expect(winter.getByRole('link', { name: /^Book now/ })).toHaveCount(0);
  await press(page.getByRole('link', { name: 'Details: An unhurried week' }));
  await expect(page).toHaveURL(/\/fulloffer\/2$/);
  await expect(page.getByRole('heading', { name: 'What you get' })).toBeVisible();
  const priced = page.waitForRequest((request) => request.postData()?.includes('"promo":"LONGSTAY"') ?? false);
  await press(page.getByRole('link', { name: 'Book now: An unhurried week' }));
  await press(page.getByRole('button', { name: 'Show rooms' }));
  await priced;

  await page.goto(`${hotel.url}/offers/fulloffer/99`);
  await expect(page.getByText('This offer has ended')).toBeVisible();
  await page.goto(`${hotel.url}/special-offers/fulloffer/abc`);
  await expect(page).toHaveURL(/\/404$/);
});

test('current offers rotate on the attract screen', async ({ page, openHotel }) => {
  await page.clock.install();
  await visit(page, await openHotel(), '/', { kiosk: true });
  const offers = page.getByRole('region', { name: 'Special offers' });
  await expect(offers.getByRole('button', { name: /^Show:/ })).toHaveCount(2);
  await press(offers.getByRole('button', { name: 'Stop rotating' }));
  await press(offers.getByRole('button', { name: 'Show: A lake for two' }));
  await press(offers.getByRole('button', { name: 'Start rotating' }));
  await page.clock.fastForward(8000);
  await expect(offers.getByRole('link')).toHaveAttribute('href', '/booking/index?promo=LONGSTAY');
});

test('contacts are links in a browser and QR codes on a kiosk', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  const guest = await inEnglish(hotel.guest());
  await visit(page, hotel, '/contacts/index', { as: guest });
  await expect(page.getByRole('link', { name: /555-01-00/ })).toHaveAttribute('href', 'tel:+70005550100');
  await expect(page.getByRole('img', { name: /map of the area/ })).not.toHaveJSProperty('naturalWidth', 0);
  const tab = page.waitForEvent('popup');
  await press(page.getByRole('link', { name: 'House rules' }));
  await expect(await tab).toHaveURL(/\/rulesOfResidenceEn$/);
  await (await tab).close();

  await visit(page, hotel, '/contacts/index', { as: guest, kiosk: true });
  await expect(page.getByLabel('Get directions')).toHaveAttribute('data-value', 'https://maps.example/moonwater');
  await expect(page.locator('a:not([href^="/"]), a[target]')).toHaveCount(0);
  await press(page.getByRole('button', { name: /hello@moonwater/ }));
  await expect(page.getByRole('dialog').locator('[data-value]')).toHaveAttribute('data-value', /^mailto:hello@/);
});

test('a visitor leaves feedback by touch, and the desk sees it in the totals', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, '/feedback/index', { kiosk: true, language: 'ru' });
  const rate = (area: string, name: string) =>
    press(page.getByRole('group', { name: area }).getByRole('button', { name }));
  const send = page.getByRole('button', { name: 'Отправить отзыв' });
  await press(send);
  await expect(page.getByText('Поставьте хотя бы одну оценку')).toBeVisible();
  await rate('Ресепшен', 'Отлично');
  await rate('Питание', 'Плохо');
  await rate('Спа', 'Хорошо');
  await rate('Спа', 'Хорошо');
  await tapInto(page.getByLabel('Комментарий'), 'Суп');
  await press(send);
  await expect(page.getByText('Спасибо за отзыв!')).toBeVisible();

  await page.evaluate(() => sessionStorage.clear());
  await visit(page, hotel, '/desk/feedback', { as: await inEnglish(hotel.staff()) });
  const totals = (name: string) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  await expect(totals('Dining').getByRole('definition')).toHaveText(['0', '0', '1']);
  await expect(totals('Spa')).toContainText('no ratings');
  await hotel.nobody.call('POST /feedback/send', { reception: 'bad', comment: '<img src=x>' });
  await expect(totals('Reception')).toContainText('50% satisfied');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(['<img src=x>', 'Суп']);
});

test("the six legal pages show the hotel's text or a marked template, never HTML", async ({ page, openHotel }) => {
  const rules = [
    '# House rules',
    '<script>document.title = "run"</script>',
    'Be <b onmouseover="x">kind</b> <img src="x"> and **quiet**.',
    '[Bad](javascript:alert(1)) ![Spy](https://example.com/spy.png) [Write](mailto:a@example.com)',
  ].join('\n\n');
  const hotel = await openHotel({ settings: { legal: { rules: { en: 'rules.md' } } }, files: { 'rules.md': rules } });
  const main = page.getByRole('main');
  await visit(page, hotel, '/privacyPolicyEn', { language: 'ru' });
  await expect(main.getByRole('note')).toContainText('This is a template');

  await visit(page, hotel, '/contacts/index', { as: await inEnglish(hotel.guest()) });
  await expect(page).toHaveURL(/\/404$/);
  const pages = {
    '/privacyPolicy': 'Политика конфиденциальности',
    '/termsAndConditions': 'Условия бронирования',
    '/termsAndConditionsEn': 'Terms and conditions',
    '/rulesOfResidence': 'Правила проживания',
    '/rulesOfResidenceEn': 'House rules',
  };
  for (const [path, title] of Object.entries(pages)) {
    await page.goto(hotel.url + path);
    await expect(main.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(main).toContainText(path.startsWith('/rules') ? 'House rules' : 'Test Hotel');
  }
  await expect(main).toContainText('<script>');
  await expect(main.locator('strong')).toHaveText('quiet');
  await expect(main.locator('script, b, img, [role=note], a[href^=java]')).toHaveCount(0);
  await expect(main.getByRole('link', { name: 'Write' })).toHaveAttribute('href', 'mailto:a@example.com');
});

test("Escape closes a consent's text, and keeps the dialog under it with what was typed", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel();
  await visit(page, hotel, '/profile/index', { as: await inEnglish(hotel.guest()) });
  await press(page.getByRole('button', { name: 'Edit details' }));
  const patronymic = page.getByLabel(/^(Patronymic|Middle name)/);
  await patronymic.fill('Ivanovna');
  await press(page.getByRole('button', { name: 'Read: Consent to marketing emails' }));
  const text = page.getByRole('dialog', { name: 'Consent to marketing emails' });
  await expect(text).toContainText('I agree to receive email');
  await text.getByRole('button', { name: 'Close' }).last().press('Escape');
  await expect(text).toBeHidden();
  await expect(patronymic).toHaveValue('Ivanovna');
  await page.getByRole('button', { name: 'Save' }).press('Escape');
  await expect(patronymic).toBeHidden();
});
