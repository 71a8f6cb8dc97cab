import { expect, test } from '../../support/browser';
import { DEMO_GUEST } from '../../../server/domain/register/demo-guest';
import { FOREIGNER, MOTHER } from '../../support/arrivals';
import { GUEST_TEXTS, LIVED_IN_START, liveIn } from '../../support/lived-in';
import { accessFaults, layoutFaults, wordingFaults } from '../../support/page-checks';
import { showTheme, VIEWERS, VIEWPORTS, walkScreens } from '../../support/screens';

/** The chat's robot begins by asking for a language, in both. */
const BILINGUAL = ['Выберите язык', 'Choose your language', 'Русский', 'English'];

// Russian on the lobby's two screens and in every theme; English on a phone. Staff never use a kiosk.
for (const viewer of VIEWERS) {
  for (const language of ['ru', 'en'] as const) {
    test(`every screen of the ${viewer}, in ${language}, is accessible, translated and fits`, async ({
      page,
      openHotel,
    }) => {
      test.slow();
      const hotel = await openHotel({ now: LIVED_IN_START, background: false });
      const people = await liveIn(hotel);
      const guests = await hotel.ctx.db.selectFrom('bookings').select(['name', 'surname', 'wishes']).execute();
      const letters = await hotel.nobody.call('GET /sandbox/mail', {});
      const texts = await hotel.nobody.call('GET /sandbox/sms', {});
      const typed = [
        ...BILINGUAL,
        ...[MOTHER, FOREIGNER].flatMap(
          (person) => Object.values(person).filter((value) => /\p{L}{3}/u.test(String(value))) as string[],
        ),
        ...Object.values(hotel.ctx.hotel.selfCheckIn.wifi!),
        DEMO_GUEST.surname,
        ...hotel.ctx.hotel.channels.flatMap(({ listings }) => listings.map(({ id }) => id)),
        ...Object.values(GUEST_TEXTS),
        ...guests.flatMap((guest) => Object.values(guest)),
        ...letters.map((letter) => letter.subject),
        ...texts.map(({ text }) => text),
      ].sort((a, b) => b.length - a.length);
      const kiosk = language === 'ru' && viewer !== 'admin';
      const [first, second] =
        language === 'ru' ? (['landscape', 'portrait'] as const) : (['phone', 'landscape'] as const);
      const faults: string[] = [];
      const note = (where: string, found: string[]) => faults.push(...found.map((fault) => `${where}: ${fault}`));
      page.on('console', (message) => message.type() === 'error' && note(page.url(), [message.text()]));
      page.on('pageerror', (error) => note(page.url(), [error.message]));

      await page.setViewportSize(VIEWPORTS[first]);
      let seen = 0;
      for await (const screen of walkScreens(page, hotel, people, { viewer, language, kiosk })) {
        seen += 1;
        await expect(page.getByRole('heading').first(), screen).toBeVisible();
        note(screen, [...(await wordingFaults(page, language, typed)), ...(await accessFaults(page))]);
        for (const theme of language === 'ru' ? (['dark', 'contrast'] as const) : []) {
          await page.keyboard.press('Shift');
          await showTheme(page, theme);
          note(`${screen}, ${theme}`, await accessFaults(page, { coloursOnly: true }));
        }
        await showTheme(page, 'light');
        const alsoUpright = viewer === 'arriving' && language === 'en' ? (['portrait'] as const) : [];
        for (const viewport of [second, ...alsoUpright, first]) {
          await page.setViewportSize(VIEWPORTS[viewport]);
          await page.evaluate(() => new Promise(requestAnimationFrame));
          note(`${screen}, ${viewport}`, await layoutFaults(page, kiosk ? 56 : 44));
        }
      }
      expect(faults).toEqual([]);
      expect(seen).toBeGreaterThan(10);
    });
  }
}

test('a text that has passed excuses none with another colour or background, nor does a hidden one', async ({
  page,
}) => {
  const card = (background: string, colour: string, box = '') =>
    `<div style="background: ${background}; ${box}"><p style="color: ${colour}">Some words</p></div>`;
  async function faultsOf(...cards: string[]) {
    await page.evaluate((html) => void (document.body.innerHTML = html), cards.join(''));
    return accessFaults(page, { coloursOnly: true });
  }
  const good = card('#fff', '#000');
  expect(await faultsOf(good, card('#fff', '#ccc', 'position: absolute; left: -9999px'))).toEqual([]);
  for (const bad of [card('#222', '#000'), card('#fff', '#ccc'), card('#fff', '#000', 'opacity: 0.2')])
    expect(await faultsOf(good, bad, bad)).toEqual([expect.stringContaining('color-contrast ×2')]);
});
