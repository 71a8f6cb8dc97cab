import type { Basics } from '../../platform/core/context';
import { CENTRAL_BANK_URL, fetchCentralBankRates } from './central-bank';
import type { RateProvider } from './provider';

/** Made up, and round enough to check a conversion in one's head. */
const SANDBOX_RATES = { USD: 80, EUR: 100, CNY: 12.5, BYN: 25, KZT: 0.16, GBP: 125, AED: 20, TRY: 2 };

export function createRateProvider({ sandbox, hotel, env }: Basics): RateProvider | null {
  if (sandbox) {
    return {
      currencies: hotel.currencies ?? Object.keys(SANDBOX_RATES),
      fetchRates: (date) => Promise.resolve({ date, roublesPerUnit: SANDBOX_RATES }),
    };
  }
  if (!hotel.currencies) return null;
  return {
    currencies: hotel.currencies,
    fetchRates: (day) => fetchCentralBankRates(env.CBR_URL || CENTRAL_BANK_URL, day),
  };
}
