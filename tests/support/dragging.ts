import type { Page } from '@playwright/test';

/** dnd-kit swallows every click for 50 ms after a drop. A test, unlike a person, can click again that soon. */
export const dropSettled = (page: Page) =>
  page.waitForFunction(() => {
    let hasArrived = false;
    document.head.addEventListener('click', () => (hasArrived = true), { once: true });
    document.head.dispatchEvent(new Event('click'));
    return hasArrived;
  });
