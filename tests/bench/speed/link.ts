// A guest follows a link to the rooms with an empty cache, and waits for the first price.
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { addDays, wallClock } from '@contract/dates';
import { sum } from '@contract/money';
import { findChromium } from '../../../build/scripts/programs.mjs';
import { packagePath } from '../../../server/platform/base/package-root';
import { Installation } from '../../support/foyer-process';
import { median, report, reportRatio, rounded } from './figures';

const TURNS = 5;
const DAYS_AHEAD = 60;
/** The phone is the one that Lighthouse assumes. */
const CONDITIONS = [
  { name: 'nothing slowed', slowdown: 1, latency: 0, bytesPerSecond: -1 },
  { name: 'CPU slowed 4 times, 1.6 Mbit/s, 150 ms a request', slowdown: 4, latency: 150, bytesPerSecond: 200_000 },
];

/** Gives the time since the link was followed, once the frame with the first price has been drawn. */
const WATCH_FOR_PRICE = `window.firstPrice = new Promise((resolve) => {
  new MutationObserver((_changes, observer) => {
    if (![...document.querySelectorAll('article button')].some((tariff) => tariff.textContent.includes('₽'))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now(), at: Date.now() })));
  }).observe(document, { childList: true, subtree: true });
})`;

/** A request counts, with all its bytes and headers, if it began before the price showed. */
async function follow(browser: Browser, link: string, condition: (typeof CONDITIONS)[number]) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const tools = await page.context().newCDPSession(page);
  const began = new Map<string, number>();
  const sizes = new Map<string, number>();
  tools.on('Network.requestWillBeSent', ({ requestId, wallTime, request }) => {
    if (!request.url.startsWith('data:')) began.set(requestId, wallTime * 1000);
  });
  tools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => sizes.set(requestId, encodedDataLength));
  tools.on('Network.loadingFailed', ({ requestId }) => sizes.set(requestId, 0));
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: condition.latency,
    downloadThroughput: condition.bytesPerSecond,
    uploadThroughput: condition.bytesPerSecond,
  });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: condition.slowdown });
  await page.addInitScript(WATCH_FOR_PRICE);
  await page.goto(link, { waitUntil: 'commit' });
  const { ms, at } = await page.evaluate<{ ms: number; at: number }>('window.firstPrice');
  const counted = [...began].flatMap(([id, time]) => (time <= at ? [id] : []));
  while (!counted.every((id) => sizes.has(id))) await page.waitForTimeout(50);
  await page.close();
  return { ms, requests: counted.length, kilobytes: sum(counted.map((id) => sizes.get(id)!)) / 1000 };
}

type Visit = Awaited<ReturnType<typeof follow>>;

function reportVisits(condition: string, versions: Visit[][]) {
  const medians = (figure: keyof Visit) => versions.map((visits) => median(visits.map((visit) => visit[figure])));
  const what = `A cold link to the first price (${condition})`;
  for (const [figure, unit, most] of [
    ['requests', 'requests', 25],
    ['kilobytes', 'KB', 400],
  ] as const) {
    const [own = 0, earlier] = medians(figure);
    const baseline = earlier ? `, against the release's ${rounded(earlier)}` : '';
    report(what, `${rounded(own)} ${unit}${baseline}`, `at most ${most}`, own <= most);
  }
  const times = medians('ms');
  if (times.length > 1) reportRatio(`${what}, against the release`, times, 'ms', 0.4);
  else console.log(`        ${what}: ${rounded(times[0]!)} ms, with no baseline: name one with --release FOLDER`);
}

/** `release` is a built checkout of an earlier version. Each version serves its own demo hotel. */
export async function measureColdLink(release?: string) {
  const start = addDays(wallClock(Date.now(), 'UTC').day, DAYS_AHEAD);
  const path = `/booking/index?start=${start}&finish=${addDays(start, 2)}&adults=2`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
  const sites: Installation[] = [];
  try {
    const links: string[] = [];
    for (const checkout of release ? [packagePath(), release] : [packagePath()]) {
      const site = await Installation.create();
      sites.push(site);
      const env = { FOYER_HOTEL: join(checkout, 'resources', 'demo', 'hotel.yaml') };
      links.push((await site.serve({ program: join(checkout, 'out', 'server', 'foyer.js'), env })).url + path);
    }
    // The guest's browser is cold, but a hotel's server is not.
    for (const link of links) await follow(browser, link, CONDITIONS[0]!);
    for (const condition of CONDITIONS) {
      const visits = links.map((): Visit[] => []);
      for (let turn = 0; turn < TURNS; turn += 1) {
        for (const [index, link] of links.entries()) visits[index]!.push(await follow(browser, link, condition));
      }
      reportVisits(condition.name, visits);
    }
  } finally {
    await browser.close();
    for (const site of sites) await site.remove();
  }
}
