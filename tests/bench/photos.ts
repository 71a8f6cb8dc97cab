// npm run bench:photos -- [FOLDER]: what the rooms page weighs with 12-megapixel photos, or with the JPEGs in FOLDER.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from '@playwright/test';
import { parse } from 'yaml';
import { MINUTE_MS } from '@contract/dates';
import { findChromium } from '../../build/scripts/programs.mjs';
import { visit } from '../support/browser';
import { DEMO_HOTEL, TestHotel } from '../support/hotel';
import { count, printMachine, userPath } from './harness';
import { camera } from './made-up-photo';

const GOAL_BYTES = 1_000_000;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1920, height: 1080 } };
const PHOTOGRAPHED = /images\/(room-\w+|bathroom|lounge|terrace|hero)\.svg/g;

const kilobytes = (bytes: number) => `${count(Math.round(bytes / 1000))} KB`;

/** The demo hotel, with a photo in place of the cover and of each drawing of a room. */
async function photographedDemo(folder?: string) {
  const [text, images] = [readFileSync(DEMO_HOTEL, 'utf8'), join(dirname(DEMO_HOTEL), 'images')];
  const files = Object.fromEntries(
    readdirSync(images).map((name) => [`images/${name}`, readFileSync(join(images, name))]),
  );
  const own = folder ? readdirSync(folder).filter((name) => /\.jpe?g$/i.test(name)) : [];
  if (folder && own.length === 0) throw new Error(`${folder} has no JPEG files`);
  const shoot = folder
    ? (_: Buffer, turn: number) => readFileSync(join(folder, own[turn % own.length]!))
    : await camera();
  for (const [turn, drawing] of [...new Set(text.match(PHOTOGRAPHED))].entries())
    files[drawing.replace(/svg$/, 'jpg')] = Buffer.from(await shoot(files[drawing]!, turn));
  return { files, settings: parse(text.replace(PHOTOGRAPHED, 'images/$1.jpg')) as Record<string, unknown> };
}

/** Opens the page with an empty cache and scrolls to its end. Bytes are as the browser received them, with headers. */
async function weigh(browser: Browser, hotel: TestHotel, screen: BrowserContextOptions) {
  const page = await browser.newPage(screen);
  const replies: Promise<{ path: string; bytes: number }>[] = [];
  page.on('requestfinished', (request) => {
    const path = new URL(request.url()).pathname;
    replies.push(request.sizes().then((size) => ({ path, bytes: size.responseBodySize + size.responseHeadersSize })));
  });
  await visit(page, hotel, '/booking/index?start=2027-06-15&finish=2027-06-17', { language: 'ru' });
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  const cards = page.getByRole('article');
  await cards.first().waitFor();
  for (const picture of await cards.locator('img').all()) await picture.scrollIntoViewIfNeeded();
  await page.waitForFunction(() =>
    [...document.querySelectorAll<HTMLImageElement>('article img')].every(
      (image) => image.complete && image.naturalWidth > 0,
    ),
  );
  await page.waitForLoadState('networkidle');
  const widths = await cards
    .locator('img')
    .evaluateAll((images: HTMLImageElement[]) =>
      images.map(({ currentSrc }) => new URL(currentSrc).searchParams.get('w')),
    );
  const received = await Promise.all(replies);
  await page.close();
  return { received, widths };
}

printMachine();
const { files, settings } = await photographedDemo(process.argv[2] && userPath(process.argv[2]));
const hotel = await TestHotel.open({ settings, files });
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
try {
  const cpu = process.cpuUsage();
  const madeSizes = async () => (await hotel.ctx.db.selectFrom('picture_sizes').select('width').execute()).length;
  for (let before = -1; before < (await madeSizes()); hotel.advance(MINUTE_MS)) {
    before = await madeSizes();
    await hotel.drain();
  }
  const { user, system } = process.cpuUsage(cpu);
  console.log(`The background made ${await madeSizes()} sizes in ${((user + system) / 1e6).toFixed(1)} s of CPU`);

  for (const [name, screen] of Object.entries({ 'A 390 px phone at scale 3': PHONE, '1920 × 1080': DESKTOP })) {
    const { received, widths } = await weigh(browser, hotel, screen);
    const photos = received.filter(({ path }) => path.endsWith('.jpg'));
    const shown = [...new Set(photos.map(({ path }) => path.replace('/media/', '')))];
    const [all, sent] = [received, photos].map((replies) => replies.reduce((sum, { bytes }) => sum + bytes, 0)) as [
      number,
      number,
    ];
    const originals = shown.reduce((sum, path) => sum + files[path]!.length, 0);
    const verdict =
      screen === PHONE ? ` (goal: under ${kilobytes(GOAL_BYTES)}${all < GOAL_BYTES ? '' : ', MISSED'})` : '';
    console.log(`${name}: ${kilobytes(all)} in all${verdict}`);
    console.log(
      `  ${shown.length} photos in ${photos.length} requests, ${[...new Set(widths)].join(', ')} px wide: ${kilobytes(sent)} against ${kilobytes(originals)} of originals, 1/${Math.round(originals / sent)}`,
    );
  }
} finally {
  await browser.close();
  await hotel.close();
}
