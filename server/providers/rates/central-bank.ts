import type { X2jOptions } from 'fast-xml-parser';
import { isDay, SECOND_MS, type Day } from '@contract/dates';
import type { RateTable } from './provider';

export const CENTRAL_BANK_URL = 'https://www.cbr.ru/scripts/XML_daily.asp';
const TIMEOUT_MS = 15 * SECOND_MS;

interface DailyXml {
  ValCurs?: { Date?: string; Valute?: { CharCode?: string; Nominal?: string; Value?: string }[] };
}

const XML_OPTIONS: X2jOptions = {
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  processEntities: false,
  isArray: (name) => name === 'Valute',
};

const decimal = (text = ''): number => Number(text.replace(/\s/g, '').replace(',', '.'));

/** The bank reports a bad request with HTTP 200 and a sentence in place of the rates. */
async function parseRates(xml: string): Promise<RateTable> {
  const { XMLParser } = await import('fast-xml-parser');
  const { ValCurs } = new XMLParser(XML_OPTIONS).parse(xml) as DailyXml;
  const date = (ValCurs?.Date ?? '').split(/[./]/).reverse().join('-');
  const rates = (ValCurs?.Valute ?? [])
    .map(({ CharCode = '', Nominal, Value }) => [CharCode, decimal(Value) / decimal(Nominal)] as const)
    .filter(([, rate]) => Number.isFinite(rate) && rate > 0);
  if (!isDay(date) || rates.length === 0) throw new Error('The Central Bank answered with no rates');
  return { date, roublesPerUnit: Object.fromEntries(rates) };
}

export async function fetchCentralBankRates(url: string, day: Day): Promise<RateTable> {
  const response = await fetch(`${url}?date_req=${day.split('-').reverse().join('/')}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`The Central Bank answered with HTTP ${response.status}`);
  return parseRates(new TextDecoder('windows-1251').decode(await response.arrayBuffer()));
}
