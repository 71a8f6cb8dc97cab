import type { Page } from '@playwright/test';

const KEY_GAP_S = 0.004;
const SHIFT = 8;

const CODES = [
  ...'QWERTYUIOPASDFGHJKLZXCVBNM'.split('').map((letter) => `Key${letter}`),
  ...'1234567890'.split('').map((digit) => `Digit${digit}`),
  ...'Minus Equal Semicolon Comma Period Slash Space'.split(' '),
];
/** What those keys give, and then what they give with Shift. */
const LAYOUTS = {
  en: 'qwertyuiopasdfghjklzxcvbnm1234567890-=;,./ QWERTYUIOPASDFGHJKLZXCVBNM!@#$%^&*()_+:<>? ',
  ru: 'йцукенгшщзфывапролдячсмить1234567890-=жбю. ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ!"№;%:?*()_+ЖБЮ, ',
};

interface Key {
  key: string;
  code: string;
  text: string;
  modifiers?: number;
  windowsVirtualKeyCode?: number;
}

export function keyFor(sign: string, layout: keyof typeof LAYOUTS): Key {
  if (sign === '\n') return { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
  const place = LAYOUTS.en.indexOf(sign);
  const code = CODES[place % CODES.length];
  if (!code) throw new Error(`The scanner has no key for ${sign}`);
  const key = LAYOUTS[layout].charAt(place);
  return { key, code, text: key, modifiers: place < CODES.length ? 0 : SHIFT };
}

/** Types as a USB scanner does, with Enter after each line. `layout` is the one that the system has switched on. */
export async function scan(page: Page, text: string, { layout = 'en' }: { layout?: 'ru' | 'en' } = {}): Promise<void> {
  const keys = `${text}\n`.split('').map((sign) => keyFor(sign, layout));
  const session = await page.context().newCDPSession(page);
  // The keys carry their own times and leave together, so a stalled machine does not slow the scanner down.
  const start = Date.now() / 1000 - keys.length * KEY_GAP_S;
  await Promise.all(
    keys.flatMap(({ text: typed, ...key }, index) => {
      const timestamp = start + index * KEY_GAP_S;
      return [
        session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...key, text: typed, timestamp }),
        session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key, timestamp }),
      ];
    }),
  );
  await session.detach();
}
