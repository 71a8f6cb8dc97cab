import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, listEdits } from './hotel-edits';

const soup = { id: 'soup', price: 400 };
const tea = { id: 'tea', price: 100 };
const pie = { id: 'pie', price: 250 };

test("two editors' changes to one list are merged by id and field", () => {
  const before = [soup, tea];
  const mine = [{ ...soup, price: 450 }, tea, pie];
  const theirs = [{ ...soup, name: 'Soup' }];
  expect(applyEdits(before, mine, theirs)).toEqual([{ id: 'soup', price: 450, name: 'Soup' }, pie]);
  expect(applyEdits(before, [soup], [soup, { ...tea, price: 1 }, pie])).toEqual([soup, pie]);
  expect(applyEdits(before, [tea, soup], [soup, tea, pie])).toEqual([tea, soup, pie]);
  expect(applyEdits(['101', '102'], ['101', '102', '103'], ['102', '201'])).toEqual(['102', '201', '103']);
});

test('an item with no id is known by what it still has in common', () => {
  const summer = { from: '06-01', to: '08-31', percent: 20 };
  const merged = applyEdits([summer], [{ ...summer, percent: 30 }], [{ ...summer, to: '09-15' }]);
  expect(merged).toEqual([{ from: '06-01', to: '09-15', percent: 30 }]);
});

test('a translation outlives an edit of the text, and a removed key stays removed', () => {
  expect(applyEdits('Суп', 'Борщ', { ru: 'Суп', en: 'Soup' })).toEqual({ ru: 'Борщ', en: 'Soup' });
  expect(applyEdits({ a: 1, b: 2 }, { a: 1 }, { a: 5, b: 2, c: 3 })).toEqual({ a: 5, c: 3 });
});

test('an edit names the items that it lies within', () => {
  expect(listEdits({ dishes: [soup, tea] }, { dishes: [{ ...tea, price: 120 }] })).toEqual([
    { path: ['dishes', 0, 'price'], within: [{ ...tea, price: 120 }], before: 100, after: 120 },
    { path: ['dishes', 0], within: [], before: soup },
  ]);
});

test('a merge never doubles an item, keeps what either side added, and can be repeated', () => {
  const item = fc.record(
    { id: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'), price: fc.nat(2), size: fc.nat(1) },
    { noNullPrototype: true },
  );
  const list = fc.uniqueArray(item, { selector: ({ id }) => id });
  const idsOf = (items: unknown) => (items as { id: string }[]).map(({ id }) => id);
  fc.assert(
    fc.property(list, list, list, (before, after, target) => {
      const merged = applyEdits(before, after, target);
      const ids = idsOf(merged);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(
        expect.arrayContaining(idsOf([...after, ...target]).filter((id) => !idsOf(before).includes(id))),
      );
      expect(idsOf(applyEdits(before, after, merged)).sort()).toEqual(ids.sort());
    }),
    { seed: 16, numRuns: 500 },
  );
});
