import { expect, test } from 'vitest';
import type { Traveller } from '@contract/traveller-schema';
import { withScan } from './with-scan';

const scanned = {
  surname: 'Chaikina',
  name: 'Iuliia',
  birthday: '1990-05-17',
  document: 'travel_passport',
  document_number: '75 1234567',
} satisfies Partial<Traveller>;
const typed = { surname: 'Чайкина', name: 'Юлия', birthplace: 'Примерск', issued_by: 'МВД', address: 'Озёрная, 1' };

test("a scan keeps what was typed, but not another document's or another person's details", () => {
  expect(withScan({ ...typed, document_number: '7512' }, scanned)).toEqual({ ...scanned, ...typed });
  const other = { ...typed, document_number: '4519 123456', birthday: scanned.birthday };
  expect(withScan(other, scanned)).toEqual({ ...scanned, ...typed, issued_by: undefined });
  expect(withScan({ ...other, name: 'Анна', birthday: '1960-01-01' }, scanned)).toEqual({
    ...scanned,
    surname: 'Чайкина',
    address: typed.address,
  });
});
