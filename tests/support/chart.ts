import { expect, type Locator, type Page } from '@playwright/test';
import type { Input } from '@contract/api/index';
import { formatDay } from '@contract/dates';
import type { Client } from './client';
import { dropSettled } from './dragging';

type Sale = Input<'POST /desk/sale'>;

/** Books at the desk: a room for each door, or one with no door for each null. */
export async function sell(
  staff: Client,
  surname: string,
  [start, finish]: readonly [string, string],
  doors: readonly (string | null)[],
  room: Partial<Sale['rooms'][number]> = {},
) {
  const rooms = doors.map((door) => ({
    category: 'double',
    tariff: 'standard',
    adults: 1,
    children: [],
    ...room,
    door: door ?? undefined,
  }));
  const { total } = await staff.call('POST /desk/sale/quote', { start, finish, rooms });
  const sale: Sale = { start, finish, rooms, total, via: 'phone', guest: { name: 'Anna', surname }, consent: true };
  return (await staff.call('POST /desk/sale', sale)).number_booking;
}

/** A hotel file's categories, of 100 doors at most, numbered by floor from 1001. */
export function categoriesOf(rooms: number) {
  return Array.from({ length: Math.ceil(rooms / 100) }, (_, floor) => ({
    id: floor === 0 ? 'double' : `double-${floor + 1}`,
    rooms: Array.from({ length: Math.min(100, rooms - floor * 100) }, (_, door) => `${1001 + floor * 1000 + door}`),
    adults: 2,
    price: 10000,
  }));
}

export interface Point {
  x: number;
  y: number;
}

async function middleOf(target: Locator): Promise<Point> {
  await target.waitFor();
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The chart in English, and the hands that work it. */
export function chartOf(page: Page) {
  const frame = page.getByRole('region', { name: 'Room chart' });
  const head = (door: string) => page.getByRole('button', { name: new RegExp(`^Room ${door} `) });
  const row = (door: string) => frame.locator('[data-row]', { has: head(door) });
  const day = (night: string) => frame.getByRole('button', { name: new RegExp(`^${formatDay(night, 'en')}`) });
  const status = page.getByRole('main').locator('output');
  const isAtRest = () => expect(frame).not.toHaveAttribute('aria-busy', 'true');
  return {
    frame,
    head,
    row,
    day,
    status,
    isAtRest,
    bar: (surname: string, within = frame) => within.getByRole('link', { name: new RegExp(`^${surname}`) }),
    middleOf,
    gripOf: (bar: Locator, end: 'start' | 'finish') => middleOf(bar.locator(`[data-grip=${end}]`)),
    /** The middle of a night's cell. */
    cell: async (door: string, night: string): Promise<Point> => ({
      x: (await middleOf(day(night))).x,
      y: (await middleOf(head(door))).y,
    }),
    /** Lets go once the status line has said `says`. */
    async drag(from: Point, to: Point, says: string) {
      await isAtRest();
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await expect(status).toContainText(says);
      await page.mouse.up();
      await dropSettled(page);
    },
    /** Rests a finger until the chart answers, and then slides it. */
    async touchDrag(from: Point, to: Point, says: string) {
      await isAtRest();
      const screen = await page.context().newCDPSession(page);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await expect(status).not.toBeEmpty();
      for (const point of [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to])
        await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      await expect(status).toContainText(says);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await screen.detach();
      await dropSettled(page);
    },
    /** Picks a bar up with Space, and presses the keys. */
    async keys(bar: Locator, ...keys: string[]) {
      await isAtRest();
      await bar.press('Space');
      await expect(status).toContainText('Esc cancels');
      // The sensor begins to listen in the next task.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}
