import type { Exchange } from '@contract/api/search';
import { HOUR_MS, type Instant, MINUTE_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Job } from '../../platform/core/jobs';
import { readMeta, writeMeta } from '../../platform/db/meta';
import type { RateTable } from '../../providers/rates/provider';

const META_KEY = 'exchange_rates';
const FRESH_MS = HOUR_MS;

interface StoredTable extends RateTable {
  fetchedAt: Instant;
}

async function storedTable(ctx: Context): Promise<StoredTable | null> {
  const stored = await readMeta(ctx.db, META_KEY);
  return stored === undefined ? null : (JSON.parse(stored) as StoredTable);
}

/** A failure leaves the last good table in place, and the next turn tries again. */
async function refresh(ctx: Context): Promise<void> {
  const provider = ctx.providers.rates;
  if (!provider) return;
  const stored = await storedTable(ctx);
  if (stored && Math.abs(ctx.now() - stored.fetchedAt) < FRESH_MS) return;
  try {
    const value = JSON.stringify({ ...(await provider.fetchRates(today(ctx))), fetchedAt: ctx.now() });
    await writeMeta(ctx.db, META_KEY, value);
  } catch (error) {
    ctx.log.warn({ err: error }, 'The exchange rates could not be refreshed');
  }
}

export const refreshRates: Job = {
  name: 'refresh-rates',
  everyMs: 5 * MINUTE_MS,
  duty: { ru: 'Обновление курсов валют', en: 'Updating exchange rates' },
  run: refresh,
};

/** Never waits for the bank: until its first answer there are no other currencies. */
export async function listExchanges(ctx: Context): Promise<Exchange[]> {
  const provider = ctx.providers.rates;
  const table = provider && (await storedTable(ctx));
  if (!table) return [];
  return provider.currencies.flatMap((currency) => {
    const rate = table.roublesPerUnit[currency];
    return rate === undefined ? [] : [{ currency, rate, date: table.date }];
  });
}

export async function exchangeFor(ctx: Context, typed = 'RUB'): Promise<Exchange | null> {
  const wanted = typed.toUpperCase();
  if (wanted === 'RUB') return null;
  const offered = ['RUB', ...(ctx.providers.rates?.currencies ?? [])];
  if (!offered.includes(wanted)) {
    const list = offered.join(', ');
    throw invalid(
      'currency',
      { ru: `доступные валюты: ${list}`, en: `the currencies on offer are ${list}` },
      'unknown_currency',
    );
  }
  return (await listExchanges(ctx)).find(({ currency }) => currency === wanted) ?? null;
}
