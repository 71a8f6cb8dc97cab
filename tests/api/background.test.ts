import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { CLOCK } from '../../server/platform/base/actor';
import type { ServerModule } from '../../server/platform/core/module';
import { enqueue } from '../../server/platform/core/outbox';
import { transact } from '../../server/platform/core/transaction';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { startChannel } from '../support/feeds';
import type { TestHotel } from '../support/hotel';
import { openListedTwice } from '../support/listed-hotel';
import { addReaders, OFFER, startRelay } from '../support/relay';
import { openSmtp } from '../support/smtp';

const PATIENCE = { timeout: 30_000 };

async function warningsOf(hotel: TestHotel) {
  const { ok, warnings = [] } = await hotel.nobody.call('GET /health');
  const desk = await (await hotel.staff()).call('GET /desk/attention');
  expect([ok, desk.warnings?.map(({ code }) => code) ?? []]).toEqual([true, warnings.map(({ code }) => code)]);
  return { health: warnings, desk: desk.warnings?.map(({ message }) => message) ?? [], count: desk.count };
}

const NONE = { health: [], desk: [], count: 0 };

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

onBothDatabases('background work', (open) => {
  test('a lane keeps to its limit and its order, starves no kind, and when stalled holds up no other', async () => {
    const hotel = await open();
    const [begun, provider] = [[] as string[], gate()];
    const call = async (_ctx: unknown, name: string) => {
      begun.push(name);
      await provider.opened;
    };
    const calls = {
      tasks: { urgent: call, plain: call, other: call },
      lanes: [{ kinds: ['urgent', 'plain'], atOnce: () => 3 }],
    };
    hotel.ctx.modules = [calls as unknown as ServerModule];
    await transact(hotel.ctx, CLOCK, async (tx) => {
      for (const name of ['plain 1', 'plain 2', 'plain 3', 'urgent 1', 'urgent 2', 'urgent 3', 'other 1'])
        await enqueue(tx, name.split(' ')[0] as never, name as never);
    });
    const drained = hotel.drain();
    await vi.waitUntil(() => begun.includes('other 1'), PATIENCE);
    const whileStalled = [...begun];
    provider.open();
    await drained;
    expect(whileStalled).toEqual(['urgent 1', 'plain 1', 'urgent 2', 'other 1']);
    expect(begun.slice(4).toSorted()).toEqual(['plain 2', 'plain 3', 'urgent 3']);
  });

  test('a job that fails, or that nobody runs, is shown at the desk and in the health check until it has run', async () => {
    const hotel = await open();
    const job = { isBroken: true, runs: 0 };
    const run = () => ((job.runs += 1), job.isBroken ? Promise.reject(new Error('Broken')) : Promise.resolve());
    const duty = { ru: 'Счёт овец', en: 'Counting sheep' };
    hotel.ctx.modules = [...hotel.ctx.modules, { jobs: [{ name: 'count', everyMs: DAY_MS, duty, run }] }];
    async function pass(ms: number) {
      hotel.advance(ms);
      await hotel.drain();
      return warningsOf(hotel);
    }
    expect(await pass(0)).toEqual(NONE);
    expect(await pass(15 * MINUTE_MS)).toEqual({
      health: [{ code: 'job_late', subject: 'count' }],
      desk: [expect.stringMatching(/^Counting sheep: not done since .*12:00\./)],
      count: 1,
    });
    job.isBroken = false;
    expect([await pass(5 * MINUTE_MS), await pass(HOUR_MS), job.runs]).toEqual([NONE, NONE, 3]);

    hotel.advance(20 * MINUTE_MS);
    expect((await warningsOf(hotel)).health).toContainEqual({ code: 'job_late', subject: 'end-overdue-holds' });
    expect(await pass(0)).toEqual(NONE);
  });

  test('a mailing is queued a batch at a time, and reaches everyone once, across a restart', async () => {
    const hotel = await open();
    const readers = await addReaders(hotel.ctx.db, 320);
    const mail = { isDown: true, sent: [] as string[] };
    const listen = () =>
      vi
        .spyOn(hotel.ctx.providers.mail!, 'send')
        .mockImplementation(async ({ to }) =>
          mail.isDown ? Promise.reject(new Error('Down')) : void mail.sent.push(to),
        );
    const queued = async () => (await hotel.ctx.db.selectFrom('mails').select('id').execute()).length;
    listen();
    expect(await (await hotel.staff('admin')).call('POST /desk/mail/offer', OFFER)).toEqual({ recipients: 320 });
    expect(await queued()).toBe(0);
    await hotel.drain();
    expect(await queued()).toBe(200);

    await hotel.start();
    listen();
    mail.isDown = false;
    await hotel.ctx.db
      .insertInto('subscribers')
      .values({ email: 'late@example.com', language: 'en', created_at: 0 })
      .execute();
    for (let turn = 0; turn < 3; turn += 1) {
      hotel.advance(2 * SECOND_MS);
      await hotel.drain();
    }
    expect(mail.sent.sort()).toEqual(readers.sort());
    expect([await queued(), await hotel.ctx.db.selectFrom('mailings').selectAll().execute()]).toEqual([0, []]);
  });
});

test("a mailing to 1,000 never fills the relay, and a guest's confirmation passes it", async () => {
  const [offers, stalled] = [gate(), [] as string[]];
  const relay = await startRelay((to) => (to === ANNA.email ? undefined : (stalled.push(to), offers.opened)));
  onTestFinished(relay.close);
  const hotel = await openHotel({ sandbox: false, env: relay.env, background: true });
  onTestFinished(offers.open);
  await addReaders(hotel.ctx.db, 1000);
  await (await hotel.staff('admin')).call('POST /desk/mail/offer', OFFER);
  await vi.waitUntil(() => stalled.length === 2, PATIENCE);
  await book(await hotel.visitor());
  await vi.waitUntil(() => relay.seen.recipients.length > 0, PATIENCE);
  expect(relay.seen).toEqual({ recipients: [ANNA.email], refusals: 0, mostConnections: 3 });

  offers.open();
  await vi.waitUntil(() => relay.seen.recipients.length > 20, PATIENCE);
  expect(relay.seen.refusals).toBe(0);
});

test('a refused sender is reported to the desk at once, and the letter goes when that is put right', async () => {
  const smtp = await openSmtp();
  const hotel = await openHotel({ sandbox: false, env: smtp.env });
  Object.assign(smtp, { refusal: 553, reason: '5.7.1 <booking@hotel.example>: Sender address rejected: not owned' });
  await book(await hotel.visitor());
  await hotel.drain();
  expect(await warningsOf(hotel)).toEqual({
    health: [{ code: 'sender_refused' }],
    desk: [expect.stringMatching(/sender’s address.*553 5\.7\.1/)],
    count: 1,
  });
  smtp.refusal = 0;
  hotel.advance(MINUTE_MS);
  await hotel.drain();
  expect([smtp.inbox.length, await warningsOf(hotel)]).toEqual([1, NONE]);
});

test('a feed that has not been read for half an hour needs attention, and one failure does not', async () => {
  const { hotel, feeds, publish } = await openListedTwice(openHotel);
  async function pass(minutes: number) {
    hotel.advance(minutes * MINUTE_MS);
    await hotel.drain();
    return warningsOf(hotel);
  }
  await pass(0);
  feeds.a = 500;
  expect(await pass(10)).toEqual(NONE);
  expect(await pass(25)).toEqual({
    health: [{ code: 'feed_unread', subject: 'a' }],
    desk: [expect.stringMatching(/^A, .*has not been read since .*12:00/)],
    count: 1,
  });
  publish('a');
  expect(await pass(10)).toEqual(NONE);
});

test('a server with 24 hanging feeds stops without waiting for any, or asking for the rest', async () => {
  let asked = 0;
  const { url, close } = await startChannel({ feed: () => new Promise(() => (asked += 1)) });
  onTestFinished(close);
  const channels = Array.from({ length: 24 }, (_, index) => ({
    name: `Site ${index}`,
    listings: [{ id: `site-${index}`, category: 'single', url: `${url}/feed` }],
  }));
  const hotel = await openHotel({ settings: { channels }, background: true });
  await vi.waitUntil(() => asked === 8, PATIENCE);
  await hotel.stop();
  // Had the stop waited for a feed to time out, it would have been logged as broken, and the next would have been asked.
  expect([asked, hotel.logLines.filter((line) => line.includes('feed'))]).toEqual([8, []]);
});

test("the demo's outbox keeps only the letters and messages that it shows", async () => {
  const hotel = await openHotel();
  const { db, providers } = hotel.ctx;
  await addReaders(db, 60);
  await (await hotel.staff('admin')).call('POST /desk/mail/offer', OFFER);
  await hotel.drain();
  for (let sent = 0; sent < 60; sent += 1)
    await providers.sms!.send({ to: ANNA.phone, text: `${sent}`, bookingId: null, isSecret: false });
  const [letters, texts] = [
    await hotel.nobody.call('GET /sandbox/mail', {}),
    await hotel.nobody.call('GET /sandbox/sms', {}),
  ];
  expect([letters.length, texts.length, texts[0]!.text]).toEqual([50, 50, '59']);
  expect(await db.selectFrom('sandbox_mail').select('id').execute()).toHaveLength(50);
  expect(await db.selectFrom('sandbox_texts').select('id').execute()).toHaveLength(50);
});
