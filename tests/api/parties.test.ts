import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Offer } from '@contract/api/search';
import { addDays } from '@contract/dates';
import { readStock, type Stock } from '../../server/domain/inventory/stock';
import { type Buyer, shareOf } from '../../server/domain/pricing/discounts';
import { OfferFinder } from '../../server/domain/pricing/offers';
import { oneAtATime } from '../../server/domain/pricing/one-at-a-time';
import { Seating } from '../../server/domain/pricing/seating';
import { pacer } from '../../server/platform/base/pace';
import { identify } from '../../server/services/identity/identify';
import { openHotel } from '../support/api';

const START = '2027-06-10';
const whole = (min: number, max: number) => fc.integer({ min, max });

const settingsOf = (categories: number, tariffs: number) => ({
  categories: Array.from({ length: categories }, (_, n) => ({
    id: `kind-${n}`,
    rooms: 20,
    adults: 1 + (n % 3),
    children: n % 2,
    extraBeds: Math.floor(n / 3) % 2,
    price: 5000 + 1000 * (n % 4),
  })),
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 900 }],
  tariffs: Array.from({ length: tariffs }, (_, n) => ({
    id: `rate-${n}`,
    percent: -5 * n,
    ...(n % 2 && { meal: 'breakfast' }),
  })),
});

/** Every way to give each party one of its offers, with the first party's choice changing last. */
function everyWay([own, ...others]: Offer[][], taken: Offer[] = []): Offer[][] {
  if (!own) return [taken];
  return own
    .filter(({ category, free }) => taken.filter((other) => other.category === category).length < free)
    .flatMap((offer) => everyWay(others, [...taken, offer]));
}

test('several parties get the offers and the lowest price that trying every combination gives', async () => {
  const { ctx } = await openHotel({ settings: settingsOf(5, 2) });
  const finish = addDays(START, 2);
  const empty = await readStock(ctx, START, finish);
  const party = fc.record({ adults: whole(1, 3), children: fc.array(whole(0, 12), { maxLength: 1 }) });
  const buyers = fc.constantFrom<Buyer>(
    { userId: null },
    { userId: 1, points: 1001 },
    { userId: null, promo: { code: 'OFF', amount: 100_001, minNights: 1 } },
  );
  const seen = { impossible: 0, narrowed: 0 };

  const property = fc.asyncProperty(
    fc.array(whole(0, 2), { minLength: 5, maxLength: 5 }),
    fc.array(party, { minLength: 1, maxLength: 5 }),
    buyers,
    async (free, parties, buyer) => {
      const stock: Stock = { ...empty, free: (category) => free[ctx.hotel.categories.indexOf(category)]! };
      const finder = new OfferFinder(ctx, stock);
      const wanted = { start: START, finish, parties, buyer };
      const alone: Offer[][] = [];
      for (const [at, one] of parties.entries())
        alone.push(...(await finder.offers({ ...wanted, parties: [one], buyer: shareOf(buyer, at, parties.length) })));
      const ways = everyWay(alone);
      const usable = alone.map((own, at) => own.filter((offer) => ways.some((way) => way[at] === offer)));

      expect(await finder.offers(wanted)).toEqual(usable);
      expect((await finder.categories(wanted)).map((own) => own.toSorted())).toEqual(
        usable.map((own) => [...new Set(own.map(({ category }) => category))].sort()),
      );
      expect(await finder.cheapest(wanted)).toBe(ways[0]?.reduce((total, offer) => total + offer.total, 0) ?? null);
      if (ways.length === 0) seen.impossible += 1;
      else if (usable.flat().length < alone.flat().length) seen.narrowed += 1;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 800 });
  expect(Math.min(seen.impossible, seen.narrowed)).toBeGreaterThan(15);
});

test('a party may take a full category if a whole chain of others can move', () => {
  const wishes = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['e', 'a', 'f'], ['f']];
  const seating = new Seating(wishes, new Map('abcdef'.split('').map((category) => [category, 1])));
  expect(seating.choicesOf(3)).toEqual(['e', 'a']);
});

test('each party is priced and seated once, and none is priced if they cannot all be housed', async () => {
  const { ctx } = await openHotel({ settings: settingsOf(30, 8) });
  const stay = { start: START, finish: addDays(START, 1), buyer: { userId: null } };
  const stock = await readStock(ctx, stay.start, stay.finish);
  const [prices, seatings] = [vi.spyOn(stock, 'deskPrice'), vi.spyOn(Seating.prototype, 'choicesOf')];
  onTestFinished(() => seatings.mockRestore());
  async function workFor(method: 'offers' | 'cheapest', adults: number[]) {
    for (const spy of [prices, seatings]) spy.mockClear();
    await new OfferFinder(ctx, stock)[method]({ ...stay, parties: adults.map((each) => ({ adults: each })) });
    return [prices.mock.calls.length, seatings.mock.calls.length];
  }
  for (const method of ['offers', 'cheapest'] as const) {
    expect(await workFor(method, [1])).toEqual([240, 1]);
    expect(await workFor(method, Array<number>(10).fill(1))).toEqual([2400, 10]);
    expect((await workFor(method, [1, 1, 9]))[0]).toBe(0);
  }
});

test('long works that have had their slice go on one at a time, with other events between them', async () => {
  const [first, second] = [pacer(), pacer()];
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  onTestFinished(() => clock.mockRestore());
  const order: string[] = [];
  const arrive = () => setImmediate(() => order.push('request'));
  const works = [first, second].map((pace) => pace().then(() => order.push('work')));
  await Promise.resolve();
  arrive();
  await Promise.all(works);
  expect(order).toEqual(['work', 'request', 'work']);
});

test("an origin's large questions wait for each other, even for one that fails, and for nobody else's", async () => {
  const { ctx } = await openHotel();
  const [greedy, other] = [await identify(ctx, {}, '192.0.2.1'), await identify(ctx, {}, '192.0.2.2')];
  const [large, small] = [62, 2].map((nights) => ({ start: START, finish: addDays(START, nights), rooms: [{}] }));
  const inLine = oneAtATime();
  const begun: string[] = [];
  const noting = (name: string) => () => Promise.resolve(begun.push(name));
  let fail = (_: Error) => {};
  const slow = inLine(greedy, large!, () => new Promise((_, reject) => (fail = reject)));
  const next = inLine(greedy, large!, noting('next'));
  await inLine(other, large!, noting('other'));
  await inLine(greedy, small!, noting('small'));
  fail(new Error('Refused'));
  await expect(slow).rejects.toThrow('Refused');
  await next;
  expect(begun).toEqual(['other', 'small', 'next']);
});
