import type { Day } from '@contract/dates';

export interface RateTable {
  /** The day for which the bank set these rates. After a day off it is earlier than the day asked for. */
  date: Day;
  roublesPerUnit: Record<string, number>;
}

export interface RateProvider {
  /** The currencies that the hotel shows. */
  currencies: readonly string[];
  fetchRates(day: Day): Promise<RateTable>;
}
