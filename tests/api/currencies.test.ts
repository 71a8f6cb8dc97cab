import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { openHotel } from '../support/api';
import { bookingRequest } from '../support/bookings';

const TENGE_IN_WINDOWS_1251 = '\xD2\xE5\xED\xE3\xE5';
const table = (dollar: string) =>
  `<?xml version="1.0" encoding="windows-1251"?><ValCurs Date="29.05.2027" name="Foreign Currency Market">` +
  `<Valute ID="R01235"><CharCode>USD</CharCode><Nominal>1</Nominal><Value>${dollar}</Value></Valute>` +
  `<Valute ID="R01335"><CharCode>KZT</CharCode><Nominal>100</Nominal><Name>${TENGE_IN_WINDOWS_1251}</Name><Value>17,2500</Value></Valute></ValCurs>`;

async function openBank() {
  const bank = { status: 503, body: '', asked: [] as string[], url: '' };
  const server = createServer((request, response) => {
    bank.asked.push(request.url!);
    response.writeHead(bank.status, { 'content-type': 'application/xml' }).end(Buffer.from(bank.body, 'latin1'));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  bank.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/XML_daily.asp`;
  return bank;
}

test("the Central Bank's table is read, cached, and kept through the bank's failures", async () => {
  const bank = await openBank();
  const hotel = await openHotel({
    sandbox: false,
    settings: { currencies: ['KZT', 'USD', 'XYZ'] },
    env: { CBR_URL: bank.url },
  });
  const ratesAfter = async (ms: number, status: number, body: string) => {
    Object.assign(bank, { status, body });
    hotel.advance(ms);
    await hotel.drain();
    return hotel.nobody.call('GET /currency/rates');
  };
  const search = () => hotel.nobody.call('POST /booking/available', { ...bookingRequest(), currency: 'usd' });

  expect(await ratesAfter(0, 503, '')).toEqual([]);
  expect(await search()).toMatchObject({ exchange: null, rooms: [{ offers: [{ total: 2_000_000 }] }] });

  const good = [
    { currency: 'KZT', rate: 0.1725, date: '2027-05-29' },
    { currency: 'USD', rate: 81.5012, date: '2027-05-29' },
  ];
  expect(await ratesAfter(HOUR_MS, 200, table('81,5012'))).toEqual(good);
  expect(await search()).toMatchObject({ exchange: good[1], rooms: [{ offers: [{ total: 2_000_000 }] }] });
  expect(await ratesAfter(HOUR_MS / 2, 200, table('1,0'))).toEqual(good);
  expect(bank.asked).toEqual(Array(2).fill('/XML_daily.asp?date_req=01/06/2027'));

  for (const body of [
    '<ValCurs>Error in parameters</ValCurs>',
    '<html><body>Maintenance</body></html>',
    '',
    '<ValCurs Date="30.05.2027"><Val',
  ]) {
    expect(await ratesAfter(HOUR_MS, 200, body)).toEqual(good);
  }
  expect(await ratesAfter(HOUR_MS, 200, table('90,0000'))).toContainEqual({ ...good[1], rate: 90 });
});

test('the sandbox has rates of its own from the start, and a live hotel that lists no currencies has none', async () => {
  const demo = await openHotel();
  expect(await demo.nobody.call('GET /currency/rates')).toContainEqual({
    currency: 'USD',
    rate: 80,
    date: '2027-06-01',
  });
  expect(await demo.nobody.refusal('POST /booking/available', { ...bookingRequest(), currency: 'XYZ' })).toMatchObject({
    status: 400,
    field: 'currency',
  });

  const live = await openHotel({ sandbox: false });
  expect((await live.nobody.call('GET /hotel')).features).not.toContain('currency');
  expect(await live.nobody.call('GET /currency/rates')).toEqual([]);
});
