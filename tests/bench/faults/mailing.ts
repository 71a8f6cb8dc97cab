import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { HEADERS } from '@contract/protocol';
import { ANNA } from '../../support/bookings';
import { withInstallation } from '../../support/foyer-process';
import { addReaders, OFFER, startRelay } from '../../support/relay';
import { addStaff } from '../staff';
import { faultHotel } from './ledger';
import { MEMORY_GOAL_MB, nightAhead, secondsUntil, watchDuring, watchIdle } from './watched';

const WATCHED_LETTERS = 1000;
const RELAY_PAUSE_MS = 20;

/** Mails a live hotel's subscribers through a relay that allows 10 connections. A guest books once it is under way. */
export async function mailThroughRelay(subscribers: number) {
  const relay = await startRelay(() => delay(RELAY_PAUSE_MS));
  const { seen } = relay;
  const token = randomUUID();
  return withInstallation(faultHotel(100), undefined, async (site) => {
    const server = await site.serve({ live: true, env: relay.env });
    await site.read(async (db) => {
      await addReaders(db, subscribers);
      await addStaff(db, 'bench', 'admin', token);
    });
    const visitor = await server.visitor();
    const idle = await watchIdle(server, visitor);

    const mailing = { confirmationSeconds: null as number | null, seconds: null as number | null };
    async function mail() {
      await server.nobody.call('POST /desk/mail/offer', OFFER, { [HEADERS.account]: token });
      const sent = secondsUntil(600, () => seen.recipients.length > WATCHED_LETTERS);
      await secondsUntil(60, () => seen.recipients.length > 50);
      await visitor.call('POST /booking/newbooking', nightAhead(2));
      mailing.confirmationSeconds = await secondsUntil(60, () => seen.recipients.includes(ANNA.email));
      mailing.seconds = await sent;
    }
    const during = await watchDuring(server, visitor, mail());
    await server.stop();
    const waiting = await site.read((db) => db.selectFrom('mails').select('id').execute());
    return {
      [`seconds for ${WATCHED_LETTERS} letters`]: mailing.seconds,
      confirmationSeconds: mailing.confirmationSeconds,
      mostConnections: seen.mostConnections,
      lettersWaiting: waiting.length,
      idle,
      during,
      searchRatio: Number((during.p95Ms / idle.p95Ms).toFixed(1)),
      faults: {
        refusals: seen.refusals,
        doubled: seen.recipients.length - new Set(seen.recipients).size,
        unfinished: mailing.seconds === null || mailing.confirmationSeconds === null,
        failedSearches: during.failed,
        overMemory: during.peakMb > MEMORY_GOAL_MB,
      },
    };
  }).finally(relay.close);
}
