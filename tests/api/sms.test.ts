import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { queueText } from '../../server/services/texter/queue';
import { openHotel } from '../support/api';
import { sell } from '../support/desk';
import { enrolKiosk } from '../support/kiosks';
import { type Answer, localSmsGateway } from '../support/sign-in-providers';

test('an SMS is tried again only after a refusal that can pass, and the duty phone hears of unanswered calls', async () => {
  const { requests, answers, env } = await localSmsGateway();
  const hotel = await openHotel({
    sandbox: false,
    env: { ...env, SMSRU_FROM: 'TestHotel' },
    settings: { publicUrl: 'https://hotel.example', selfCheckIn: { dutyPhone: '8 900 000-00-09' } },
  });
  const staff = await hotel.staff();
  const page = await sell(staff);
  const { id: bookingId } = await hotel.booking(page.number_booking);
  const wait = (ms: number) => {
    hotel.advance(ms);
    return hotel.drain();
  };
  const attemptsAfter = async (answer: Answer) => {
    answers.push(answer);
    await hotel.asStaff((tx) => queueText(tx, { to: '+79001112233', text: 'Номер готов & ждёт', bookingId }));
    await wait(0);
    await wait(3 * MINUTE_MS);
    return requests.splice(0);
  };
  const sent = { api_id: 'test-api-id', to: '79001112233', msg: 'Номер готов & ждёт', json: '1', from: 'TestHotel' };
  expect(await attemptsAfter([200, { status: 'ERROR', status_code: 220 }])).toEqual([sent, sent]);
  const barred = { status: 'OK', status_code: 100, sms: { 79001112233: { status: 'ERROR', status_code: 207 } } };
  for (const answer of [[200, barred], [502, 'Bad gateway'], 'hang up'] satisfies Answer[])
    expect(await attemptsAfter(answer)).toEqual([sent]);
  expect(JSON.stringify((await page.read()).history)).toMatch(/(may not have arrived.*){2}could not be sent/);
  expect(hotel.logLines.join()).not.toMatch(/test-api-id|9001112233/);
  expect(await staff.refusal('GET /sandbox/sms')).toMatchObject({ status: 404 });

  const kiosk = (await enrolKiosk(hotel)).with((await hotel.visitor()).headers);
  const ring = async () => {
    await kiosk.call('DELETE /kiosk/call');
    await kiosk.call('POST /kiosk/call', { step: 'check_in' });
  };
  await ring();
  await staff.call('POST /desk/calls/answer', { id: (await staff.call('GET /desk/calls'))[0]!.id });
  await wait(MINUTE_MS);
  await ring();
  await wait(59 * SECOND_MS);
  expect([requests, await kiosk.call('GET /kiosk/call')]).toEqual([[], { status: 'waiting' }]);
  await wait(SECOND_MS);
  expect(requests).toMatchObject([
    { to: '79000000009', msg: 'Test Hotel: Гость у киоска просит помощи. https://hotel.example/desk' },
  ]);
  expect(await kiosk.call('GET /kiosk/call')).toEqual({ status: 'waiting', is_unanswered: true });
  expect((await kiosk.call('GET /hotel')).duty_phone).toBe('8 900 000-00-09');
  for (let calls = 0; calls < 8; calls += 1) {
    await ring();
    await wait(MINUTE_MS);
  }
  await wait(HOUR_MS);
  expect(requests).toHaveLength(6);
});
