// npm run bench:chart: scrolling and dragging on the room chart of a hotel of 500 rooms, against one of 45.
import { type Browser, chromium, type Page } from '@playwright/test';
import { addDays } from '@contract/dates';
import { findChromium } from '../../build/scripts/programs.mjs';
import { groupBy } from '../../server/platform/db/batches';
import { categoriesOf, chartOf, sell } from '../support/chart';
import { openDesk } from '../support/desk-screens';
import { TestHotel } from '../support/hotel';
import { Dice, printMachine } from './harness';
import { inTurns, reportRatio, rounded } from './speed/figures';

const TODAY = '2027-06-10';
const NIGHTS = 28;
const ROUNDS = 5;
const FRAMES = 120;
/** How far the chart is scrolled, to and fro. Any nearer to its ends, the small hotel would have no new rows to draw. */
const SCROLL_RANGE = 600;
const SCROLL_STEP = 60;
const GOAL = 1.3;

/** Every door gets stays of 1 to 7 nights with gaps of up to 2, which fills four nights in five. */
async function busyHotel(rooms: number) {
  const categories = categoriesOf(rooms);
  const hotel = await TestHotel.open({ settings: { categories }, now: `${TODAY}T09:00:00Z` });
  const [staff, dice] = [await hotel.staff(), new Dice(1)];
  let count = 0;
  for (const { id, rooms: doors } of categories) {
    const stays = doors.flatMap((door) => {
      const own = [];
      for (let from = dice.below(3); from < NIGHTS; from += dice.below(3))
        own.push({ door, start: addDays(TODAY, from), finish: addDays(TODAY, (from += 1 + dice.below(7))) });
      return own;
    });
    count += stays.length;
    for (const group of groupBy(stays, ({ start, finish }) => start + finish).values()) {
      const { start, finish } = group[0]!;
      await sell(
        staff,
        'Example',
        [start, finish],
        group.map(({ door }) => door),
        { category: id },
      );
    }
  }
  console.log(`${rooms} rooms hold ${count} stays`);
  return hotel;
}

/** The milliseconds that the page's main thread works for each of `FRAMES` frames. */
async function workPerFrame(page: Page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const before = await worked();
  await work();
  const seconds = (await worked()) - before;
  await session.detach();
  return (seconds * 1000) / FRAMES;
}

async function openChart(browser: Browser, hotel: TestHotel) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await openDesk(page, hotel, '/desk/chart');
  const chart = chartOf(page);
  await chart.bar('Example').first().waitFor();
  const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));

  async function scroll() {
    const { scrollHeight, clientHeight } = await chart.frame.evaluate(({ scrollHeight, clientHeight }) => ({
      scrollHeight,
      clientHeight,
    }));
    const top = Math.max(0, (scrollHeight - clientHeight - SCROLL_RANGE) / 2);
    const stops = Array.from(
      { length: FRAMES },
      (_, frame) => top + Math.abs(((frame * SCROLL_STEP) % (2 * SCROLL_RANGE)) - SCROLL_RANGE),
    );
    return workPerFrame(page, () =>
      chart.frame.evaluate(async (frame, tops) => {
        for (frame.scrollTop of tops) await new Promise(requestAnimationFrame);
      }, stops),
    );
  }

  async function drag() {
    await chart.frame.evaluate((frame) => frame.scrollTo(0, 0));
    const from = await chart.middleOf(chart.bar('Example', chart.row('1008')).nth(1));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    const figure = await workPerFrame(page, async () => {
      for (let frame = 0; frame < FRAMES; frame += 1) {
        const angle = (frame / 30) * 2 * Math.PI;
        await page.mouse.move(from.x + 300 - 300 * Math.cos(angle), from.y + 200 * Math.sin(angle));
        await nextFrame();
      }
    });
    if (!(await chart.status.textContent())) throw new Error('No bar was being dragged');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    return figure;
  }

  async function load() {
    const start = performance.now();
    await page.reload();
    await page.locator('[data-bar]').first().waitFor();
    return performance.now() - start;
  }
  return { scroll, drag, load, elements: () => chart.frame.locator('*').count() };
}

printMachine();
const hotels = [await busyHotel(500), await busyHotel(45)];
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-gpu'],
});
try {
  const [large, small] = [await openChart(browser, hotels[0]!), await openChart(browser, hotels[1]!)];
  console.log(
    `Chromium ${browser.version()}; elements drawn: ${await large.elements()} against ${await small.elements()}`,
  );
  reportRatio('Scrolling', await inTurns(ROUNDS, large.scroll, small.scroll), 'ms a frame', GOAL);
  reportRatio('Dragging', await inTurns(ROUNDS, large.drag, small.drag), 'ms a frame', GOAL);
  const [slow, quick] = await inTurns(ROUNDS, large.load, small.load);
  console.log(
    `Loading the page: ${rounded(slow!)} against ${rounded(quick!)} ms, ${(slow! / quick!).toFixed(2)} times`,
  );
} finally {
  await browser.close();
  await Promise.all(hotels.map((hotel) => hotel.close()));
}
