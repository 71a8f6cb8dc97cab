import { expect, test } from 'vitest';
import { dayHasPassed, hiddenWithoutPayments, noCodeOpens, noWayToPay } from './cautions';
import type { Caution } from './form';

type Facts = Partial<Parameters<Caution>[0]>;
const USUAL = { value: true, group: { id: 'staff' }, hotel: {}, today: '2027-06-01', takesPayments: false };

test.each<[string, Caution, Facts, Facts[]]>([
  ['a prepaid rate', hiddenWithoutPayments, { value: 30 }, [{ takesPayments: true }, { value: undefined }]],
  [
    'no way to pay',
    noWayToPay,
    { value: false },
    [{ takesPayments: true }, { hotel: { invoice: {} } }, { value: true }],
  ],
  [
    'a rate with no code',
    noCodeOpens,
    { hotel: { promoCodes: [{ tariffs: ['other'] }, {}] } },
    [{ hotel: { promoCodes: [{ tariffs: ['staff'] }] } }, { value: false }],
  ],
  [
    'a past day',
    dayHasPassed,
    { value: '2027-05-31' },
    [{ value: '2027-06-01' }, { value: '01-31' }, { value: undefined }],
  ],
])('%s is pointed out until it is mended', (_name, caution, facts, remedies) => {
  expect(caution({ ...USUAL, ...facts })).toBeDefined();
  for (const remedy of remedies) expect(caution({ ...USUAL, ...facts, ...remedy })).toBeUndefined();
});
