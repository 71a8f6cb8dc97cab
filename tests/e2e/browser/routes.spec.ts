import { expect, goWithin, test, visit } from '../../support/browser';

type Viewer = 'visitor' | 'guest' | 'reception' | 'admin';
type Shell = 'portal' | 'public' | 'plain' | 'bare' | 'desk';
/** Who opens the page: anyone, anyone signed in, or these roles and the admin. */
type Open = 'anyone' | 'signed in' | 'guest' | 'reception';

const PAGES: [path: string, shell: Shell, open: Open][] = [
  ['/book/index', 'portal', 'signed in'],
  ['/special-offers/index', 'portal', 'signed in'],
  ['/special-offers/fulloffer/1', 'portal', 'signed in'],
  ['/contacts/index', 'portal', 'signed in'],
  ['/profile/index', 'portal', 'signed in'],
  ['/profile/booking/12345678', 'portal', 'signed in'],
  ['/profile/programm', 'portal', 'signed in'],
  ['/profile/programmEn', 'portal', 'signed in'],
  ['/spa/index', 'portal', 'guest'],
  ['/roomService/index', 'portal', 'guest'],
  ['/services/index', 'portal', 'guest'],
  ['/orders/index', 'portal', 'guest'],
  ['/form/index', 'public', 'anyone'],
  ['/feedback/index', 'public', 'anyone'],
  ['/auth-redirect', 'plain', 'anyone'],
  ['/noregprofile', 'plain', 'anyone'],
  ['/privacyPolicy', 'plain', 'anyone'],
  ['/privacyPolicyEn', 'plain', 'anyone'],
  ['/rulesOfResidence', 'plain', 'signed in'],
  ['/rulesOfResidenceEn', 'plain', 'signed in'],
  ['/termsAndConditions', 'plain', 'signed in'],
  ['/termsAndConditionsEn', 'plain', 'signed in'],
  ['/404', 'plain', 'signed in'],
  ['/401', 'plain', 'signed in'],
  ['/payment/success', 'bare', 'anyone'],
  ['/payment/fail', 'bare', 'anyone'],
  ['/desk', 'desk', 'reception'],
  ['/desk/orders', 'desk', 'reception'],
];

const toLogin = (path: string) => `/login?redirect=${encodeURIComponent(path)}`;

/** From, and where a visitor and a signed-in user end up. */
const REDIRECTS: [from: string, visitor: string, signedIn: string][] = [
  ['/', toLogin('/profile/index'), '/profile/index'],
  ['/book', toLogin('/book/index'), '/book/index'],
  ['/dashboard', toLogin('/profile/index'), '/profile/index'],
  ['/offers', toLogin('/special-offers/index'), '/special-offers/index'],
  ['/profile', toLogin('/profile/index'), '/profile/index'],
  ['/offers/fulloffer/1', toLogin('/special-offers/fulloffer/1'), '/special-offers/fulloffer/1'],
  ['/redirect/contacts/index?a=1', toLogin('/contacts/index?a=1'), '/contacts/index?a=1'],
  ['/login', '/login', '/profile/index'],
  ['/booking/index?a=1', '/booking/index?a=1', '/book/index?a=1'],
  ['/login?redirect=%2F%2Fexample.com', '/login?redirect=%2F%2Fexample.com', '/profile/index'],
  ['/registration?redirect=%2F404', '/registration?redirect=%2F404', '/404'],
  ['/nowhere', toLogin('/nowhere'), '/404'],
  ['/language', toLogin('/profile/index'), '/profile/index'],
  ['/profile/booking/abc', toLogin('/profile/booking/abc'), '/404'],
  ['/special-offers/fulloffer/x', toLogin('/special-offers/fulloffer/x'), '/404'],
];

function destination(path: string, open: Open, viewer: Viewer) {
  if (open === 'anyone') return path;
  if (viewer === 'visitor') return toLogin(path);
  return open === 'signed in' || open === viewer || viewer === 'admin' ? path : '/401?noGoBack=true';
}

for (const viewer of ['visitor', 'guest', 'reception', 'admin'] as const) {
  test(`every route, as ${viewer}`, async ({ page, openHotel }) => {
    const hotel = await openHotel();
    const as = viewer === 'visitor' ? undefined : await (viewer === 'guest' ? hotel.guest() : hotel.staff(viewer));
    const faults: Error[] = [];
    page.on('pageerror', (error) => faults.push(error));
    await page.setViewportSize({ width: 1000, height: 400 });
    await visit(page, hotel, '/privacyPolicy', { as });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

    for (const [path, shell, open] of PAGES) {
      const expected = destination(path, open, viewer);
      await goWithin(page, path);
      await expect(page, path).toHaveURL(hotel.url + expected);
      await expect(page.locator(`[data-shell=${expected === path ? shell : 'plain'}]`), path).toBeVisible();
    }
    for (const [from, visitor, signedIn] of REDIRECTS) {
      await goWithin(page, from);
      await expect(page, from).toHaveURL(hotel.url + (as ? signedIn : visitor));
    }

    if (as) {
      await goWithin(page, '/contacts/index');
      const menu = page.locator('nav', { has: page.locator('a[href="/contacts/index"]') }).first();
      await expect(menu.locator('a[href="/spa/index"]')).toHaveCount(viewer === 'reception' ? 0 : 1);
      await expect(menu.locator('a[href="/desk"]')).toHaveCount(viewer === 'guest' ? 0 : 1);
    }
    expect(faults).toEqual([]);
  });
}

test('a page whose code cannot be fetched says so inside its shell', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await page.route('**/contacts-page-*.js', (route) => route.abort());
  await visit(page, hotel, '/profile/index', { as: await hotel.guest() });
  await page.getByRole('link', { name: 'Контакты' }).tap();
  await expect(page.locator('[data-shell=portal]').getByText('Не получилось показать страницу')).toBeVisible();
});

test('a change of language keeps a page that is on its way, and what is typed in it', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await page.route('**/feedback-page-*.js', async (route) => {
    await page.getByRole('button', { name: 'English' }).tap();
    await route.continue();
  });
  await visit(page, hotel, '/profile/index', { as: await hotel.guest() });
  await page.getByRole('link', { name: 'Отзыв' }).tap();
  await page.locator('textarea').fill('Quiet and warm');
  await page.getByRole('button', { name: 'Русский' }).tap();
  await expect(page.getByRole('button', { name: 'Отправить' })).toBeVisible();
  await expect(page.locator('textarea')).toHaveValue('Quiet and warm');
});
