import type { Locator, Page } from '@playwright/test';
import { median } from './figures';
import type { SlowKiosk } from './slow-kiosk';

/** An element that must be in view, by its selector and a pattern of its text. */
export type Sight = [selector: string, text?: string];

/** Taps `target`, and times the step that it opens, which is there once all of `sights` are. */
export type Step = (name: string, target: Locator, ...sights: Sight[]) => Promise<void>;

export interface StepTime {
  name: string;
  tapMs: number;
  insertionMs: number;
}

interface Html {
  /** The shell with all that is in it. */
  whole: string;
  main: string;
  dialog: string;
}

interface Change {
  before: Html;
  after: Html;
  keepsShell: boolean;
}

declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

/** A quick guest looks at a screen for this long before touching it. */
const GLANCE_MS = 1500;
const SETTLE_MS = 300;
const INSERTIONS = 3;

// These three run in the page. A task that is posted during a frame runs once that frame has been painted.

function readHtml(): Html {
  return {
    whole: document.querySelector('main')!.closest('#root > *')!.outerHTML,
    main: document.querySelector('main')!.innerHTML,
    dialog: document.querySelector('[role=dialog]')?.closest('.mantine-Modal-root')?.outerHTML ?? '',
  };
}

async function timeTouch(sights: Sight[]) {
  const main = document.querySelector('main')!;
  const touch = await new Promise<Event>((resolve) => addEventListener('pointerdown', resolve, { capture: true }));
  do {
    await new Promise<void>((resolve, reject) => {
      setTimeout(() => reject(new Error(`The step never showed ${JSON.stringify(sights)}`)), 15_000);
      new MutationObserver((_changes, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => resolve());
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  } while (
    !sights.every(([selector, text = '']) =>
      [...document.querySelectorAll(selector)].some(
        (one) => RegExp(text, 's').test(one.textContent) && one.checkVisibility(),
      ),
    )
  );
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return { tapMs: performance.now() - touch.timeStamp, keepsShell: main.isConnected };
}

async function timeInsertion({ before, after, keepsShell, settleMs }: Change & { settleMs: number }) {
  document.querySelector('.mantine-Modal-root:has([role=dialog])')?.remove();
  document.querySelector('main')!.closest('#root > *')!.outerHTML = before.whole;
  await new Promise((resolve) => setTimeout(resolve, settleMs));
  const main = document.querySelector('main')!;
  const began = performance.now();
  if (keepsShell) main.innerHTML = after.main;
  else main.closest('#root > *')!.outerHTML = after.whole;
  document.body.insertAdjacentHTML('beforeend', after.dialog);
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - began;
}

/** Puts a lifeless copy in the app's place. What it returns ends the visit. */
function setAppAside(page: Page) {
  return page.evaluateHandle(() => {
    const root = document.getElementById('root')!;
    root.replaceWith(root.cloneNode(true));
    return [...root.querySelectorAll('button')].find(({ textContent }) => textContent === 'Завершить')!;
  });
}

/** Times the steps of one guest's visit, and then the insertion of each one's HTML. It leaves a fresh page. */
export async function timeVisit(app: SlowKiosk, visit: (step: Step) => Promise<void>): Promise<StepTime[]> {
  const { page } = app;
  const steps: (Change & Omit<StepTime, 'insertionMs'>)[] = [];
  await visit(async (name, target, ...sights) => {
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await page.waitForTimeout(GLANCE_MS);
    const before = await page.evaluate(readHtml);
    const [timed] = await Promise.all([page.evaluate(timeTouch, sights), app.touch(target)]);
    await page.waitForTimeout(SETTLE_MS);
    steps.push({ name, before, after: await page.evaluate(readHtml), ...timed });
  });

  const finish = await setAppAside(page);
  const times: StepTime[] = [];
  for (const { name, tapMs, ...change } of steps) {
    const insertions: number[] = [];
    while (insertions.length < INSERTIONS) {
      insertions.push(await page.evaluate(timeInsertion, { ...change, settleMs: SETTLE_MS }));
    }
    times.push({ name, tapMs, insertionMs: median(insertions) });
  }
  // The click ends the page, so it must not be one that Playwright waits for.
  await app.wipedBy(() => finish.evaluate((button) => void setTimeout(() => button.click())));
  return times;
}
