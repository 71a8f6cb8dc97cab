import { expect, type Page } from '@playwright/test';
import { LANGUAGE_IDS, type Language } from '@contract/language';
import { goWithin, visit } from './browser';
import type { TestHotel } from './hotel';
import type { LivedIn } from './lived-in';

export const VIEWPORTS = {
  landscape: { width: 1920, height: 1080 },
  portrait: { width: 1080, height: 1920 },
  phone: { width: 390, height: 844 },
};
export const THEMES = ['light', 'dark', 'contrast'] as const;
export const VIEWERS = ['visitor', 'arriving', 'guest', 'admin'] as const;
export type Viewer = (typeof VIEWERS)[number];

interface Screen {
  name: string;
  path: string;
  /** Taps that lead from the path to the screen. */
  reach?: (page: Page) => Promise<unknown>;
  only?: 'kiosk' | 'browser' | Language;
}

const pressed = (name: RegExp) => (page: Page) => page.getByRole('button', { name }).first().click();
const byPath = (...paths: string[]): Screen[] =>
  paths.map((path) => ({ name: path.replace('/index', '').slice(1).replaceAll('/', '-'), path }));
const inBothLanguages = (path: string): Screen[] => [
  { ...byPath(path)[0]!, only: 'ru' },
  { ...byPath(`${path}En`)[0]!, only: 'en' },
];

/** Every route, and the states of it that look different. Each viewer's screens are walked in order. */
export function screensOf(viewer: Viewer, { number, atStep, guest }: LivedIn): Screen[] {
  const rooms = '/booking/index?start=2027-06-15&finish=2027-06-17';
  const screens: Record<Viewer, Screen[]> = {
    visitor: [
      { name: 'attract', path: '/', only: 'kiosk' },
      { name: 'booking-dates', path: '/booking/index', reach: (page) => page.locator('main table').first().waitFor() },
      { name: 'member-offer', path: rooms },
      { name: 'booking-rooms', path: rooms, reach: (page) => page.keyboard.press('Escape') },
      { name: 'booking-details', path: rooms, reach: pressed(/^(Гибкий|Flexible)/) },
      { name: 'booking-confirmed', path: `/booking/index?booked=${number('confirmed')}` },
      { name: 'booking-payment', path: `/booking/index?booked=${number('held')}` },
      ...byPath('/form/index', '/feedback/index', '/login', '/registration', '/auth-redirect', '/noregprofile'),
      ...byPath('/payment/success', '/payment/fail', '/sandbox/mail', '/chat'),
      { name: 'download', path: '/download', only: 'browser' },
      ...inBothLanguages('/privacyPolicy'),
      { name: 'chat-widget', path: '/form/index', reach: pressed(/Chat with the hotel|Чат с отелем/) },
    ],
    arriving: [
      ...byPath('/check-in', '/check-out', '/guide'),
      ...['restaurant', 'taxi'].map((part) => ({ name: `guide-${part}`, path: `/guide?part=${part}` })),
      ...(['people', 'pay', 'proof', 'early', 'waiting', 'document', 'key', 'ahead'] as const).map((step) => ({
        name: `check-in-${step}`,
        path: `/check-in?number=${atStep(step)}`,
      })),
      { name: 'check-in-person', path: `/check-in?number=${atStep('people')}&guests=1` },
      { name: 'check-in-sign', path: `/check-in?number=${atStep('people')}&guests=sign` },
      { name: 'check-in-photo', path: '/check-in?request=1', only: 'browser' },
      { name: 'check-out-bill', path: `/check-out?number=${atStep('key')}` },
      { name: 'check-out-longer', path: `/check-out?number=${atStep('key')}&longer` },
    ],
    guest: [
      ...byPath(
        '/profile/index',
        '/book/index',
        '/spa/index',
        '/roomService/index',
        '/services/index',
        '/orders/index',
      ),
      ...byPath('/special-offers/index', '/special-offers/fulloffer/1', '/contacts/index', '/401', '/404'),
      { name: 'check-out-done', path: `/check-out?number=${number('past')}` },
      { name: 'past-bill', path: `/bill?number=${number('past')}` },
      { name: 'profile-booking', path: `/profile/booking/${number('future')}` },
      { name: 'profile-booking-change', path: `/profile/booking/${number('future')}?change=1` },
      ...['/profile/programm', '/rulesOfResidence', '/termsAndConditions'].flatMap(inBothLanguages),
    ],
    admin: [
      ...byPath('/desk', '/desk/chart', '/desk/new', '/desk/chat', '/desk/orders', '/desk/takings', '/desk/attention'),
      ...byPath('/desk/feedback', '/desk/kiosks', '/desk/channels', '/desk/mailing', '/desk/log', '/desk/import'),
      { name: 'desk-takings-shift', path: '/desk/takings?day=2027-05-21', reach: pressed(/^(Смена|A shift)/) },
      { name: 'desk-reports', path: '/desk/reports', reach: (page) => page.keyboard.press('Escape') },
      ...['tax', 'debts', 'breakfasts'].map((view) => ({
        name: `desk-reports-${view}`,
        path: `/desk/reports?view=${view}`,
      })),
      ...byPath('/desk/rooms', '/desk/book', '/desk/requests', '/desk/register', '/desk/keys'),
      { name: 'desk-registration', path: `/desk/bookings/${atStep('key')}/registration` },
      { name: 'desk-booking-key', path: `/desk/bookings/${atStep('key')}` },
      ...byPath('/desk/settings', '/desk/settings/rooms', '/desk/settings/seasons', '/desk/settings/checklist'),
      { name: 'desk-costs', path: '/desk/settings/checklist?step=costs' },
      { name: 'desk-manual', path: '/desk/manual', only: 'ru' },
      { name: 'desk-search', path: '/desk/search?q=2233' },
      { name: 'desk-booking', path: `/desk/bookings/${number('present')}` },
      { name: 'desk-booking-change', path: `/desk/bookings/${number('present')}/change` },
      { name: 'desk-bill', path: `/desk/bookings/${number('present')}/bill` },
      { name: 'desk-guest', path: `/desk/guests/${guest.userId}` },
    ],
  };
  return screens[viewer];
}

/** Sets what the Display menu sets, without the taps. */
export function showTheme(page: Page, theme: (typeof THEMES)[number]) {
  return page.evaluate((name) => {
    Object.assign(document.documentElement.dataset, {
      theme: name,
      mantineColorScheme: name === 'light' ? 'light' : 'dark',
    });
  }, theme);
}

interface Walk {
  viewer: Viewer;
  language: Language;
  kiosk: boolean;
}

/** Opens a viewer's screens one by one, and yields each name once the screen has loaded and settled. */
export async function* walkScreens(page: Page, hotel: TestHotel, people: LivedIn, { viewer, language, kiosk }: Walk) {
  const inFlight = new Set<unknown>();
  page.on('request', (request) => inFlight.add(request));
  page
    .on('requestfinished', (request) => inFlight.delete(request))
    .on('requestfailed', (request) => inFlight.delete(request));
  async function settle() {
    // One thing that loads may ask for the next, so it takes two quiet looks in a row.
    for (let look = 0; look < 2; look += 1) {
      await expect.poll(() => inFlight.size, { intervals: [20] }).toBe(0);
      await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    }
  }

  const as = people[viewer];
  await as.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS[language] });
  // Going back to the attract screen would end the visit, so a kiosk's visitor starts there.
  await visit(page, hotel, kiosk && viewer === 'visitor' ? '/' : '/form/index', { as, language, kiosk });
  inFlight.clear();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  for (const { name, path, reach, only } of screensOf(viewer, people)) {
    if (only && only !== language && only !== (kiosk ? 'kiosk' : 'browser')) continue;
    // A key press tells a kiosk that someone is still there.
    await page.keyboard.press('Shift');
    await goWithin(page, path);
    await settle();
    if (reach) await reach(page).then(settle);
    yield name;
  }
}
