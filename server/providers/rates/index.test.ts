import { expect, onTestFinished, test, vi } from 'vitest';
import type { Basics } from '../../platform/core/context';
import { CENTRAL_BANK_URL } from './central-bank';
import { createRateProvider } from '.';

test('an empty CBR_URL counts as unset', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('', { status: 503 }));
  onTestFinished(() => fetched.mockRestore());
  const basics = { sandbox: false, hotel: { currencies: ['USD'] }, env: { CBR_URL: '' } } as unknown as Basics;
  await expect(createRateProvider(basics)?.fetchRates('2027-06-01')).rejects.toThrow('HTTP 503');
  expect(fetched.mock.calls[0]?.[0]).toBe(`${CENTRAL_BANK_URL}?date_req=01/06/2027`);
});
