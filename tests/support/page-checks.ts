import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { Language } from '@contract/language';
import { rememberContrast } from './contrast-memory';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Sending and compiling axe takes longer than most checks, so a page gets it once, and each run an empty source. */
export async function axeOn(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(`${new AxeBuilder({ page }).script()};0`);
    await page.evaluate(rememberContrast);
  }
  return new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().options({ resultTypes: ['violations'] });
}

export async function accessFaults(page: Page, { coloursOnly = false } = {}) {
  const axe = await axeOn(page);
  const { violations } = await (
    coloursOnly ? axe.withRules(['color-contrast', 'link-in-text-block']) : axe.withTags(WCAG_22_AA)
  ).analyze();
  return violations.map(
    ({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0]?.html.slice(0, 140)} ${nodes[0]?.any[0]?.message ?? ''}`,
  );
}

/** Sideways scroll, clipped buttons, and targets smaller than `minimum`. A link inside a sentence is as large as its words. */
export function layoutFaults(page: Page, minimum: number) {
  return page.evaluate((least) => {
    const faults = new Set<string>();
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.add(`scrolls sideways by ${scrollWidth - clientWidth} px`);
    for (const label of document.querySelectorAll('.mantine-Button-label')) {
      if (label.clientWidth > 1 && label.scrollWidth > label.clientWidth + 1)
        faults.add(`clipped: ${label.textContent}`);
    }
    for (const target of document.querySelectorAll<HTMLInputElement>(
      'a[href], button, input, select, textarea, summary',
    )) {
      if (!target.checkVisibility({ checkVisibilityCSS: true }) || target.closest('[aria-hidden=true]')) continue;
      if (target.tagName === 'A' && getComputedStyle(target).display === 'inline' && target.closest('p, li')) continue;
      const boxes = [target, ...(target.labels ?? [])].map((part) => part.getBoundingClientRect());
      if (boxes.some(({ width, height }) => Math.min(width, height) > least - 0.5)) continue;
      const name = target.ariaLabel ?? (target.textContent || target.name);
      faults.add(
        `small target ${Math.round(boxes[0]!.width)}×${Math.round(boxes[0]!.height)}: ${name.replace(/\d+/g, '#').slice(0, 24)}`,
      );
    }
    return [...faults].slice(0, 6);
  }, minimum);
}

const SAME_IN_BOTH =
  /\S+@\S+|\S+\.example\S*|https?:\S+|\b[A-Z]{2,}\b|Wi-Fi|[Cc]ookie|[Ee]mail|Foyer|admin|reception|demo|Excel|RevPAR|Ctrl|iCal|TravelLine|\.xlsx|Bnovo|Booking\.com|Airbnb|Cloudbeds|Mews|ЮKassa|sms\.ru|\S+\.ics/g;
const FOREIGN: Record<Language, RegExp> = { ru: /[a-z]{3,}/i, en: /[а-яё]{3,}/i };
const UNFILLED = /[{}]|undefined|NaN|\[object|Invalid Date/;

/** Words of the other language, and messages with a hole in them. `typed` is what people wrote themselves. */
export async function wordingFaults(page: Page, language: Language, typed: string[]) {
  const texts = await page.evaluate(
    (own) =>
      [...document.body.querySelectorAll<HTMLElement>(':not(script, style)')]
        .filter((element) => element.checkVisibility() && element.closest<HTMLElement>('[lang]')?.lang === own)
        .flatMap((element) => [
          ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.textContent),
          ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name)),
        ])
        .filter((text): text is string => Boolean(text)),
    language,
  );
  const ours = (text: string) =>
    typed.reduce((rest, words) => rest.replaceAll(words, ''), text).replace(SAME_IN_BOTH, '');
  const faulty = texts.filter((text) => UNFILLED.test(text) || FOREIGN[language].test(ours(text)));
  return [...new Set(faulty)].map((text) => `untranslated: ${text.slice(0, 80)}`);
}
