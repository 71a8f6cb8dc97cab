import { describe, expect, test } from 'vitest';
import { listEdits } from '@contract/hotel-edits';
import { groupsAt, type Path, stepsOf, withValue } from '@contract/setting-paths';
import { fieldName } from '@contract/validation';
import { typingProblems } from '@/entities/settings/check';
import { type Block, type Field, fieldsOf } from '@/entities/settings/form';
import { copyOf, newItem } from '@/entities/settings/items';
import { addressOfPlace, itemsAt, placeOf } from '@/entities/settings/places';
import { SECTIONS } from '@/entities/settings/sections';
import { editWords } from '@/entities/settings/words';
import { HotelFile } from '../../server/hotel/settings/schema';
import { openHotel } from '../support/api';

/** The demo's keys, and those that name a variable. */
const ONLY_IN_THE_FILE = /^demoBookings$|^signIn\.demo|\.urlEnv$/;
const CONTEXT = { language: 'en', today: '2027-06-01', doors: [] } as const;

/** Every key of a schema, as `categories[0].price`, but for the insides of a text or of a list of plain values. */
function keysIn(schema, at: Path = []) {
  if (schema.items?.properties && !schema.items.convert) return keysIn(schema.items, [...at, 0]);
  if (schema.convert || !schema.properties) return [];
  return Object.entries(schema.properties).flatMap(([key, inner]) => [
    { name: fieldName([...at, key]), schema: inner, isRequired: schema.required.includes(key) },
    ...keysIn(inner, [...at, key]),
  ]);
}

function fieldsIn(blocks: readonly Block[], at: Path = []): [string, Field][] {
  return fieldsOf(blocks).flatMap((field) => {
    const path = [...at, ...stepsOf(field.key)];
    return [[fieldName(path), field], ...(field.kind === 'list' ? fieldsIn(field.blocks, [...path, 0]) : [])];
  });
}

const KEYS = keysIn(HotelFile);
const FIELDS = SECTIONS.flatMap(({ blocks }) => fieldsIn(blocks));
const fieldAt = (name: string) => FIELDS.find(([other]) => other === name)?.[1];

function withoutPlace(keys) {
  return keys
    .filter(({ name, schema }) => {
      const isPlainGroup = schema.type === 'object' && schema.properties;
      const isMadeId = name.endsWith('[0].id') && fieldAt(name.slice(0, -'[0].id'.length))?.ids;
      const isLegalText = fieldAt(name.replace(/\.(ru|en)$/, ''))?.kind === 'legal';
      return !(fieldAt(name) || isPlainGroup || isMadeId || isLegalText || ONLY_IN_THE_FILE.test(name));
    })
    .map(({ name }) => name);
}

describe('the forms of Settings', () => {
  test('have a place for every key of the hotel file', () => {
    expect(withoutPlace(KEYS)).toEqual([]);
    const grown = JSON.parse(JSON.stringify(HotelFile));
    grown.properties.categories.items.properties.view = { type: 'string' };
    expect(withoutPlace(keysIn(grown))).toEqual(['categories[0].view']);
  });

  test('have one field for a key, with the key’s default and choices', () => {
    expect(FIELDS.map(([name]) => name)).toEqual([...new Set(FIELDS.map(([name]) => name))]);
    for (const [name, field] of FIELDS) {
      const key = KEYS.find((one) => one.name === name);
      expect(key, name).toBeDefined();
      const { schema, isRequired } = key;
      const mayBeAbsent = !isRequired && !('default' in schema);
      // A name may be left out of the file, but a form asks for one.
      if (!field.required) expect(Boolean(field.optional) || field.kind === 'part', name).toBe(mayBeAbsent);
      const choices = schema.enum ?? schema.items?.enum;
      const offered = choices && field.options({ language: 'ru', hotel: {} }).map(({ value }) => value);
      expect(new Set(offered), name).toEqual(new Set(choices));
      if (field.initial === undefined || !('default' in schema)) continue;
      expect({ start: field.initial }, name).toMatchObject({ start: schema.default });
    }
  });

  test('switch each optional group on and off', () => {
    const optional = KEYS.filter(
      ({ name, schema, isRequired }) =>
        schema.type === 'object' && !isRequired && !schema.default && !ONLY_IN_THE_FILE.test(name),
    );
    expect(optional.map(({ name }) => [name, fieldAt(name)?.kind])).toEqual(optional.map(({ name }) => [name, 'part']));
  });
});

test('a draft of the demo hotel is checked, copied, found and put into words', async () => {
  const hotel = await openHotel({ settings: 'demo' });
  const admin = await hotel.staff('admin');
  const { revision, hotel: saved } = await admin.call('GET /desk/settings');
  const edited = (changes: Record<string, unknown>) =>
    Object.entries(changes).reduce((draft, [name, value]) => withValue(draft, stepsOf(name), value), saved);
  const problemsOf = (draft, base = saved) => typingProblems(draft, base, CONTEXT).map(({ field }) => field);

  // Even with nothing to compare with, the forms refuse nothing that the server has taken, but for a missing name.
  expect(problemsOf(saved, {})).toEqual([]);
  const categories = fieldAt('categories');
  expect(
    problemsOf(edited({ checkIn: '25:00', 'categories[0].adults': undefined, 'categories[1].price': '1,2,3' })),
  ).toEqual(['checkIn', 'categories[0].adults', 'categories[1].price']);
  expect(problemsOf(edited({ categories: [...groupsAt(saved, 'categories'), newItem(categories)] }))).toEqual(
    ['name', 'rooms', 'price'].map((key) => `categories[5].${key}`),
  );

  const [firstPart] = groupsAt(saved, 'restaurant.menu');
  const copies = edited({
    'restaurant.menu': [...groupsAt(saved, 'restaurant.menu'), copyOf(fieldAt('restaurant.menu'), firstPart)],
    categories: [...groupsAt(saved, 'categories'), { ...copyOf(categories, saved.categories[1]), rooms: ['501'] }],
    offers: [...groupsAt(saved, 'offers'), copyOf(fieldAt('offers'), saved.offers[0])],
  });
  expect((await admin.call('POST /desk/settings', { revision, hotel: copies })).hotel).toEqual(copies);

  const place = placeOf(stepsOf('categories[1].rooms[3]'));
  expect(addressOfPlace(saved, place)).toBe(
    '/desk/settings/rooms?item=categories%2Fdouble&field=categories%5B1%5D.rooms',
  );
  const reordered = edited({ categories: saved.categories.toReversed() });
  expect(itemsAt(reordered, place.section, 'categories/double').map(({ path }) => path)).toEqual([['categories', 3]]);
  expect(itemsAt(saved, place.section, 'categories/gone')).toEqual([]);

  const inWords = (draft, before = saved) =>
    listEdits(before, draft).map((edit) =>
      Object.values(editWords(edit, { language: 'en', hotel: draft })).join(' | '),
    );
  expect(inWords(reordered)).toEqual(['Rooms | Room categories: the order was changed']);
  expect(
    inWords(edited({ 'categories[1].rooms': ['105', '106', '107'], spa: undefined, 'brand.logo': 'uploads/a.png' })),
  ).toEqual([
    'Appearance | Logo: changed',
    'Rooms › Double | Rooms | 105-108, 201-206 | 105-107',
    'Spa | Guests can book the spa | on | off',
  ]);
  const listed = (url: string) =>
    edited({ channels: [{ name: 'Site', listings: [{ id: 'a', category: 'double', url }] }] });
  const secret = 'https://site.example/feed?key=hidden';
  expect([...inWords(listed(secret)), ...inWords(listed(secret), listed('secret'))].join()).not.toContain('hidden');
});

test('the preview prices a draft as it sells once saved, and saves nothing', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  const { revision, hotel: saved } = await admin.call('GET /desk/settings');
  const keys = {
    categories: saved.categories,
    tariffs: [{ id: 'standard', percent: -10 }],
    priceRules: [{ from: '07-02', to: '07-31', percent: 25 }],
    stayRules: [{ from: '07-03', to: '07-03', minNights: 2, noArrival: true }],
  };
  const preview = (draft, category = 'double') =>
    admin.call('POST /desk/settings/prices', { hotel: draft, category, tariff: 'standard', start: '2027-07-01' });
  const { nights } = await preview(keys);
  expect(nights.slice(0, 3)).toEqual([
    { night: '2027-07-01', price: 900_000 },
    { night: '2027-07-02', price: 1_125_000 },
    { night: '2027-07-03', price: 1_125_000, min_nights: 2, no_arrival: true },
  ]);
  expect(await preview({ ...keys, priceRules: [{ from: '07-02' }] })).toEqual({ nights: null });
  expect(await preview(keys, 'gone')).toEqual({ nights: null });

  await admin.call('POST /desk/settings', { revision, hotel: { ...saved, ...keys } });
  const stay = { start: '2027-07-02', finish: '2027-07-03', rooms: [{ adults: 2, children: [] }] };
  const { rooms } = await (await hotel.visitor()).call('POST /booking/available', stay);
  expect(rooms[0].offers).toMatchObject([{ category: 'double', total: nights[1].price }]);
});
