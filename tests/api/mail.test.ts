import ICAL from 'ical.js';
import type { ParsedMail } from 'mailparser';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { mailNeedingAttention } from '../../server/services/mailer/attention';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { TEST_HOTEL, type TestHotel } from '../support/hotel';
import { openSmtp } from '../support/smtp';

const SETTINGS = {
  name: { ru: 'Отель «Проба»', en: 'Test Hotel' },
  address: 'Примерск, Озёрная набережная, 1; вход со двора, через арку у старого причала',
  email: 'hello@hotel.example',
  publicUrl: 'https://hotel.example',
  categories: [{ ...TEST_HOTEL.categories[0], name: 'Double', area: 26.5, amenities: ['Wi-Fi'] }],
  legalEntity: { name: 'ООО «Пример»', inn: '0000000018', ogrn: '1000000000000', registryNumber: 'С000000000001' },
  taxes: { vat: { lodging: 0 }, touristTax: { percent: 2 } },
};

async function outbox(hotel: TestHotel) {
  await hotel.drain();
  return hotel.nobody.call('GET /sandbox/mail', {});
}

const tokenIn = (text: string | null | undefined) => /[?&](?:link|token)=([\w-]+)/.exec(text ?? '')![1]!;
const eventIn = (mail: ParsedMail) =>
  new ICAL.Component(
    ICAL.parse(mail.attachments.find(({ contentType }) => contentType === 'text/calendar')!.content.toString()),
  ).getFirstSubcomponent('vevent')!;

test('confirmation, change and cancellation go over SMTP with all that the law asks, and one calendar event', async () => {
  const smtp = await openSmtp();
  const hotel = await openHotel({ sandbox: false, settings: SETTINGS, env: smtp.env });
  const visitor = await hotel.visitor();
  const { number_booking, legal } = await book(visitor, {
    lang: 'ru',
    wishes: '<script>alert(1)</script>\r\nBcc: x@example.com',
  });
  await hotel.drain();
  await visitor.call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-13' } });
  await hotel.drain();
  await visitor.call('GET /mail/sendmail', { number: number_booking, id_lang: 2 });
  await hotel.drain();
  await visitor.call('POST /booking/cancelbooking', { number_booking });
  await hotel.drain();

  expect(smtp.inbox.map((mail) => mail.subject?.replace(/,.*/, ''))).toEqual([
    `Бронирование подтверждено: № ${number_booking}`,
    `Бронирование изменено: № ${number_booking}`,
    `Your booking is confirmed: No. ${number_booking}`,
    `Бронирование отменено: № ${number_booking}`,
  ]);
  const first = smtp.inbox[0]!;
  expect(first).toMatchObject({
    from: { value: [{ name: 'Отель «Проба»', address: 'booking@hotel.example' }] },
    to: { text: ANNA.email },
    replyTo: { text: 'hello@hotel.example' },
  });
  for (const body of [first.text, first.html]) {
    for (const fact of [
      'Анна Примерова',
      '10 июня 2027 г., с 14:00',
      '12 июня 2027 г., до 12:00',
      'Double',
      '26,5 м²',
      'Wi-Fi',
      '20 000 ₽',
      'В отеле при заезде',
      'Отмена бесплатна до 9 июня, 23:59',
      'удерживается 10 000 ₽',
      'возвращаем тем же способом',
      'НДС 0%',
      'туристический налог: 392,16 ₽',
      'ООО «Пример», ИНН 0000000018, ОГРН 1000000000000, Примерск',
      'С000000000001',
      'https://hotel.example/noregprofile?link=',
    ]) {
      expect(String(body).replace(/\s/g, ' ')).toContain(fact);
    }
  }
  expect(first.html).not.toContain('<script');
  expect(first.headers.has('bcc')).toBe(false);
  expect(legal).toMatchObject({ registry_number: 'С000000000001', provider: expect.stringContaining('0000000018') });

  const events = smtp.inbox.map(eventIn);
  const values = (name: string) => events.map((event) => String(event.getFirstPropertyValue(name)));
  expect(new Set(values('uid')).size).toBe(1);
  expect(values('sequence')).toEqual(['1', '2', '2', '3']);
  expect(values('dtend').slice(0, 2)).toEqual(['2027-06-12T09:00:00Z', '2027-06-13T09:00:00Z']);
  expect([values('dtstart')[0], values('location')[0], values('status')[3]]).toEqual([
    '2027-06-10T11:00:00Z',
    SETTINGS.address,
    'CANCELLED',
  ]);
  const picture = first.attachments.find(({ contentType }) => contentType === 'image/png')!;
  expect(first.html).toContain(picture.content.toString('base64'));
  const lines = first.attachments
    .find((each) => each !== picture)!
    .content.toString()
    .split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

onBothDatabases('mail', (open) => {
  test('a mail server that is down blocks nothing, and a refused address waits for staff', async () => {
    const smtp = await openSmtp();
    const hotel = await open({ sandbox: false, env: smtp.env });
    const visitor = await hotel.visitor();
    smtp.refusal = 451;
    const { number_booking, status } = await book(visitor);
    await hotel.drain();
    expect([status, await mailNeedingAttention(hotel.ctx)]).toEqual(['confirmed', []]);
    hotel.advance(15 * MINUTE_MS);
    expect(await mailNeedingAttention(hotel.ctx)).toMatchObject([{ number_booking, status: 'waiting' }]);

    await hotel.start();
    smtp.refusal = 0;
    await hotel.drain();
    expect([smtp.inbox.length, await mailNeedingAttention(hotel.ctx)]).toEqual([1, []]);

    smtp.refusal = 550;
    await visitor.call('GET /mail/sendmail', { number: number_booking });
    await hotel.drain();
    smtp.refusal = 0;
    hotel.advance(HOUR_MS);
    await hotel.drain();
    const [failed] = await mailNeedingAttention(hotel.ctx);
    expect([smtp.inbox.length, failed]).toMatchObject([
      1,
      { status: 'failed', recipient: ANNA.email, error: expect.stringContaining('550') },
    ]);
    await (await hotel.staff()).call('POST /desk/mail/resolve', { id: failed!.id, action: 'retry' });
    await hotel.drain();
    expect([smtp.inbox.length, await mailNeedingAttention(hotel.ctx)]).toEqual([2, []]);
  });

  test('the mailed link opens its one booking until departure; a QR code opens it once, for 2 minutes', async () => {
    const hotel = await open();
    const owner = await hotel.visitor();
    const { number_booking } = await book(owner);
    const link = { by: 'link', token: tokenIn((await outbox(hotel))[0]?.booking_link) } as const;
    await book(owner);
    const code = async () =>
      ({ by: 'qr', token: (await owner.call('POST /booking/handoff', { number_booking })).token }) as const;
    const statusOf = async (key: object) => (await (await hotel.visitor()).send('POST /booking/open', key)).status;

    const phone = await hotel.visitor();
    await phone.call('POST /booking/open', link);
    expect(await phone.call('GET /booking/list')).toMatchObject([{ number_booking }]);
    expect([await statusOf({ ...link, by: 'qr' }), await statusOf({ ...link, token: number_booking })]).toEqual([
      404, 404,
    ]);

    const [used, slow] = [await code(), await code()];
    expect([await statusOf(used), await statusOf(used)]).toEqual([200, 404]);
    hotel.advance(2 * MINUTE_MS);
    expect(await statusOf(slow)).toBe(404);
    const last = await code();
    await owner.call('GET /booking/delete-request', {});
    expect(await statusOf(last)).toBe(404);

    await phone.call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-13' } });
    hotel.setTime('2027-06-13T23:59:00+03:00');
    expect(await statusOf(link)).toBe(200);
    hotel.advance(MINUTE_MS);
    expect(await statusOf(link)).toBe(404);
  });

  test('offers go only to those who asked, until they unsubscribe', async () => {
    const hotel = await open();
    const admin = await hotel.staff('admin');
    const subscription = { email: 'Anna@example.com', consent: true } as const;
    expect(await hotel.nobody.refusal('POST /promo/notification', { email: ANNA.email })).toMatchObject({
      field: 'consent',
    });
    await hotel.nobody.call('POST /promo/notification', subscription);
    await hotel.nobody.call('POST /promo/notification', { ...subscription, email: ANNA.email });
    await hotel.nobody.call('POST /promo/notification', { ...subscription, email: 'boris@example.com', lang: 'ru' });
    expect(await outbox(hotel)).toHaveLength(2);
    expect(await admin.call('GET /desk/mail/audience')).toEqual({ ru: 1, en: 1 });
    expect(await hotel.ctx.db.selectFrom('consents').select('kind').execute()).toEqual([
      { kind: 'marketing' },
      { kind: 'marketing' },
    ]);

    const offer = { language: 'en', subject: 'Winter', text: 'Snow.\n\nAnd a sauna.' } as const;
    for (let taps = 0; taps < 2; taps += 1)
      expect(await admin.call('POST /desk/mail/offer', offer, { [HEADERS.idempotency]: 'once' })).toEqual({
        recipients: 1,
      });
    const letters = await outbox(hotel);
    expect(letters).toMatchObject([{ to: ANNA.email, subject: 'Winter' }, {}, {}]);

    const url = /Unsubscribe: (\S+)/.exec(letters[0]!.text)![1]!;
    expect(await (await fetch(url)).text()).toContain('<form method="post">');
    await admin.call('POST /desk/mail/offer', offer);
    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    for (const body of [form, new URLSearchParams('List-Unsubscribe=One-Click')]) {
      expect(await (await fetch(url, { method: 'POST', body })).text()).toContain('You are unsubscribed');
    }
    expect([await admin.call('GET /desk/mail/audience'), (await outbox(hotel)).length]).toEqual([{ ru: 1, en: 0 }, 3]);
  });
});

test('correcting a mistyped address shuts out whoever got the first letter', async () => {
  const hotel = await openHotel();
  const { number_booking, version } = await book(await hotel.visitor());
  const [stranger, staff] = [await hotel.visitor(), await hotel.staff()];
  const link = { by: 'link', token: tokenIn((await outbox(hotel))[0]?.booking_link) } as const;
  await stranger.call('POST /booking/open', link);

  await staff.call('POST /desk/booking/contact', { number_booking, version, email: 'right@example.com' });
  expect(await stranger.refusal('POST /booking/open', link)).toMatchObject({ status: 404 });
  expect(await stranger.call('GET /booking/list')).toEqual([]);
  expect(await outbox(hotel)).toMatchObject([{ to: 'right@example.com' }, { to: ANNA.email }]);
});

test('nothing is mailed for an unpaid hold or an imported booking', async () => {
  const hotel = await openHotel();
  const visitor = await hotel.visitor();
  const held = await book(visitor, { payment: 'online' });
  expect(await visitor.refusal('GET /mail/sendmail', { number: held.number_booking })).toMatchObject({
    code: 'mail_unavailable',
  });
  await visitor.call('POST /booking/cancelbooking', held);
  expect(await outbox(hotel)).toEqual([]);

  const { number_booking } = await book(visitor);
  expect(await hotel.nobody.refusal('GET /mail/sendmail', { number: number_booking })).toMatchObject({ status: 404 });
  await hotel.ctx.db.updateTable('bookings').set({ source: 'import' }).execute();
  await visitor.call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-13' } });
  expect(await visitor.call('POST /booking/cancelbooking', { number_booking })).toMatchObject({ can_mail: false });
  expect(await outbox(hotel)).toHaveLength(1);
});

test('a live hotel has no outbox page, limits resending, and gives up a letter after 3 days', async () => {
  const smtp = await openSmtp();
  const hotel = await openHotel({ sandbox: false, env: smtp.env });
  const visitor = await hotel.visitor();
  expect(await visitor.refusal('GET /sandbox/mail')).toMatchObject({ code: 'no_such_route' });
  const { number_booking: number } = await book(visitor);
  for (let sent = 0; sent < 5; sent += 1) await visitor.call('GET /mail/sendmail', { number });
  expect(await visitor.refusal('GET /mail/sendmail', { number })).toMatchObject({ status: 429 });
  smtp.refusal = 451;
  hotel.advance(3 * DAY_MS + 1);
  await hotel.drain();
  expect((await mailNeedingAttention(hotel.ctx)).map((mail) => mail.status)).toEqual(Array(6).fill('failed'));
});

test('without SMTP mail is hidden and booking works; half a set-up stops the start', async () => {
  const hotel = await openHotel({ sandbox: false });
  expect(hotel.server.notices).toContain('Mail is hidden: SMTP_URL is not set.');
  expect(await book(await hotel.visitor())).toMatchObject({ status: 'confirmed', can_mail: false });
  await expect(openHotel({ sandbox: false, env: { SMTP_URL: '127.0.0.1:25' } })).rejects.toThrow('SMTP_URL: expected');
  await expect(openHotel({ sandbox: false, env: { SMTP_URL: 'smtp://127.0.0.1:1' } })).rejects.toThrow(
    'MAIL_FROM: expected',
  );
  await expect(openHotel({ settings: { legalEntity: { name: 'X', inn: '7707083894' } } })).rejects.toThrow(
    'legalEntity.inn',
  );
});
