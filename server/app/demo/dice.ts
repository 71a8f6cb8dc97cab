import { createHash } from 'node:crypto';

export interface Dice {
  /** A whole number from 0 up to, but not including, `count`. */
  below: (count: number) => number;
  chance: (percent: number) => boolean;
  pick: <Item>(items: readonly Item[]) => Item;
}

/** Choices that look random, and are the same every time for one `seed`. They repeat after 16 throws. */
export function diceFor(seed: string): Dice {
  const bytes = createHash('sha512').update(seed).digest();
  let throws = 0;
  const below = (count: number): number => bytes.readUInt32BE((4 * throws++) % bytes.length) % count;
  return {
    below,
    chance: (percent) => below(100) < percent,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
  };
}
