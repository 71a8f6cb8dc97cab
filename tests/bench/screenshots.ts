// npm run screenshots -- [PATTERN]: every screen, or those whose file name matches, into screenshots/.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { LANGUAGES } from '@contract/language';
import { findChromium } from '../../build/scripts/programs.mjs';
import { packagePath } from '../../server/platform/base/package-root';
import { TestHotel } from '../support/hotel';
import { LIVED_IN_START, liveIn } from '../support/lived-in';
import { screensOf, showTheme, THEMES, VIEWERS, VIEWPORTS, walkScreens } from '../support/screens';

const wanted = new RegExp(process.argv[2] ?? '');
const folder = packagePath('screenshots');
mkdirSync(folder, { recursive: true });
const hotel = await TestHotel.open({ settings: 'demo', now: LIVED_IN_START });
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
let taken = 0;
try {
  const people = await liveIn(hotel);
  for (const viewer of VIEWERS) {
    for (const language of LANGUAGES) {
      for (const [size, viewport] of Object.entries(VIEWPORTS)) {
        const fileOf = (screen: string, theme: string) => `${screen}.${language}.${size}.${theme}.png`;
        const themesOf = (screen: string) => THEMES.filter((theme) => wanted.test(fileOf(screen, theme)));
        if (!screensOf(viewer, people).some(({ name }) => themesOf(name).length > 0)) continue;
        const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
        const kiosk = size !== 'phone' && viewer !== 'admin';
        for await (const screen of walkScreens(page, hotel, people, { viewer, language, kiosk })) {
          for (const theme of themesOf(screen)) {
            await showTheme(page, theme);
            await page.screenshot({ path: join(folder, fileOf(screen, theme)) });
            taken += 1;
          }
        }
        await page.close();
        console.log(`${viewer}, ${language}, ${size}: ${taken} so far`);
      }
    }
  }
} finally {
  await browser.close();
  await hotel.close();
}
console.log(`${taken} screenshots are in screenshots/`);
