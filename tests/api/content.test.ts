import { expect, test } from 'vitest';
import { LANGUAGES } from '@contract/language';
import { LEGAL_DOCUMENTS, type LegalDocument } from '@contract/legal';
import { HEADERS } from '@contract/protocol';
import { feedbackGuestData } from '../../server/features/content/feedback';
import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { onBothDatabases, openHotel } from '../support/api';
import { book } from '../support/bookings';
import { signInByCall } from '../support/sign-in';

test('a section that the hotel file leaves out is not among the features', async () => {
  const hotel = await openHotel();
  const features = async () =>
    (await hotel.nobody.call('GET /hotel')).features.filter((name) => /^(offers|contacts|feedback)$/.test(name));
  expect(await features()).toEqual(['feedback']);
  await hotel.start({ phone: '+7 900 111-22-33', offers: [{ id: 1, title: 'Sale' }], feedback: { enabled: false } });
  expect(await features()).toEqual(['offers', 'contacts']);
  expect((await hotel.nobody.call('GET /contacts')).phones).toEqual([
    { title: 'Reception', number: '+7 900 111-22-33', note: '' },
  ]);
  expect(await hotel.nobody.refusal('POST /feedback/send', { spa: 'good' })).toMatchObject({ status: 404 });
});

test("offers begin and end by the hotel's day, and a yearly one returns", async () => {
  const offers = [
    { id: 1, title: 'Winter', from: '12-01', to: '02-29' },
    { id: 2, title: 'June', from: '2027-06-01', to: '2027-06-30', promo: 'JUNE', text: 'At **{{hotel}}**' },
  ];
  const hotel = await openHotel({ settings: { offers, promoCodes: [{ code: 'JUNE', percent: 10 }] } });
  const list = () => hotel.nobody.call('GET /offers/list');
  hotel.setTime('2027-06-30T20:59:00Z');
  expect(await list()).toMatchObject([
    { id: 2, current: true, link: '/booking/index?promo=JUNE' },
    { id: 1, current: false, link: null, from: '2027-12-01', to: '2028-02-29' },
  ]);
  expect(await hotel.nobody.call('GET /offers/fulloffer', { id: 2 })).toMatchObject({ text: 'At **Test Hotel**' });
  hotel.setTime('2027-06-30T21:00:00Z');
  expect(await list()).toMatchObject([{ id: 1 }]);
  for (const id of [2, 3])
    expect(await hotel.nobody.refusal('GET /offers/fulloffer', { id })).toMatchObject({ status: 404 });
  hotel.setTime('2029-02-28T12:00:00Z');
  expect(await list()).toMatchObject([{ current: true, from: '2028-12-01', to: '2029-02-28', link: '/booking/index' }]);
});

test('mistakes in offers stop the start, each with its key', async () => {
  const opening = (offer: object) => openHotel({ settings: { offers: [{ id: 1, title: 'Sale', ...offer }] } });
  await expect(opening({ to: '2027-02-30' })).rejects.toThrow('offers[0].to: expected a date that exists');
  await expect(opening({ from: '2027-06-02', to: '2027-06-01' })).rejects.toThrow('offers[0].to');
  await expect(opening({ from: '06-01' })).rejects.toThrow('offers[0].from');
  await expect(opening({ promo: 'NOPE' })).rejects.toThrow('offers[0].promo');
});

test("each consent records the version of its own text, which the privacy policy's does not change", async () => {
  const files = { 'own.md': 'Our own text', 'consent.md': 'I agree, {{hotel}}' };
  const own = { ru: 'own.md' };
  const ofTheRelease = { rules: own, terms: own, privacy: own };
  const hotel = await openHotel({ files });
  const versionOf = async (document: LegalDocument) =>
    `${document}:en-${(await hotel.nobody.call('GET /legal', { document, lang: 'en' })).version}`;
  const template = await versionOf('personalData');
  await hotel.start({ legal: ofTheRelease });
  await book(await hotel.visitor());
  await hotel.start({ legal: { ...ofTheRelease, personalData: { en: 'consent.md' } } });
  await signInByCall(hotel.nobody, '+79005550001');
  await hotel.nobody.call('POST /promo/notification', { email: 'reader@example.com', consent: true });
  const recorded = await hotel.ctx.db.selectFrom('consents').select('text_version').orderBy('id').execute();
  const versions = [template, await versionOf('personalData'), await versionOf('marketing')];
  expect([recorded.map(({ text_version }) => text_version), new Set(versions).size]).toEqual([versions, 3]);
});

test('legal pages are marked templates until the hotel has its own, in whatever encoding', async () => {
  const files = { 'rules.md': Buffer.from('\ufeff# Правила {{hotel}}\r\nТишина', 'utf16le'), 'empty.md': ' ' };
  const hotel = await openHotel({ files, sandbox: false });
  expect(hotel.server.notices.join('\n')).toContain('templates until you set legal.rules, legal.terms, legal.privacy');
  for (const document of LEGAL_DOCUMENTS) {
    for (const lang of LANGUAGES) {
      const { markdown, template } = await hotel.nobody.call('GET /legal', { document, lang });
      expect([template, markdown.includes('Test Hotel'), markdown.includes('{{')]).toEqual([true, true, false]);
    }
  }
  const before = await hotel.nobody.call('GET /legal', { document: 'rules' });
  await hotel.start({ legal: { rules: { ru: 'rules.md' } } });
  const own = await hotel.nobody.call('GET /legal', { document: 'rules' });
  expect(own).toMatchObject({ markdown: '# Правила Test Hotel\nТишина', template: false });
  expect(own.version).not.toBe(before.version);
  await expect(hotel.start({ legal: { terms: { en: 'empty.md' } } })).rejects.toThrow('empty.md: the file is empty');
  await expect(hotel.start({ legal: { terms: { en: '../x.md' } } })).rejects.toThrow('legal.terms.en');
});

onBothDatabases('feedback', (open) => {
  test('anyone leaves feedback once, and reception sees totals by area and period', async () => {
    const hotel = await open({ settings: { feedback: { areas: ['reception', 'catering', 'spa'], perHour: 2 } } });
    const send = 'POST /feedback/send';
    expect(await hotel.nobody.refusal(send, { comment: ' ' })).toMatchObject({ code: 'empty_feedback' });
    for (const [field, value] of Object.entries({ spa: 'fine', room_service: 'good', comment: 'a'.repeat(2001) })) {
      expect(await hotel.nobody.refusal(send, { [field]: value })).toMatchObject({ status: 400, field });
    }
    const repeated = { [HEADERS.idempotency]: 'once' };
    await Promise.all([1, 2].map(() => hotel.nobody.call(send, { reception: 'excellent', spa: 'bad' }, repeated)));
    await hotel.nobody.call(send, { reception: 'excellent' });
    expect(await hotel.nobody.refusal(send, { spa: 'good' })).toMatchObject({ status: 429 });
    hotel.setTime('2027-06-01T21:00:00Z');
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    await guest.call(send, { reception: 'good', comment: ' <i>Thanks</i> ' });

    expect(await guest.refusal('GET /desk/feedback')).toMatchObject({ status: 403 });
    expect(await staff.call('GET /desk/feedback', { limit: 1 })).toMatchObject({
      count: 3,
      more: true,
      totals: [
        { area: 'reception', bad: 0, good: 1, excellent: 2 },
        { area: 'catering', bad: 0, good: 0, excellent: 0 },
        { area: 'spa', bad: 1, good: 0, excellent: 0 },
      ],
      entries: [{ comment: '<i>Thanks</i>', guest: { id: guest.userId, name: 'Анна Примерова' } }],
    });
    expect(await staff.call('GET /desk/feedback', { from: '2027-06-02' })).toMatchObject({ count: 1 });
    expect(await staff.call('GET /desk/feedback', { to: '2027-06-01', only: 'bad' })).toMatchObject({
      count: 2,
      entries: [{ guest: null, ratings: [{ area: 'reception' }, { area: 'spa', rating: 'bad' }] }],
    });

    const records = { userId: guest.userId, bookingIds: [], phones: [], emails: [] };
    await transact(hotel.ctx, CLOCK, (tx) => feedbackGuestData.erase!(tx, records));
    expect(await staff.call('GET /desk/feedback', { only: 'comments' })).toMatchObject({ count: 3, entries: [] });
  });
});
