import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '@contract/money';
import { today } from '../../server/hotel/lookup';
import { onBothDatabases } from '../support/api';
import { openLinked } from '../support/link';
import { anyLinkMove, DOORS, LinkGame, type LinkMove, OPENING } from '../support/link-moves';
import { dueOf, LINKED_SETTINGS, roomIdOf } from '../support/travelline';

const MOVES = 70;
const RUNS = Number(process.env.LINK_RUNS ?? 2);
const SETTINGS = { categories: [{ ...LINKED_SETTINGS.categories[0], rooms: DOORS }] };

onBothDatabases('a linked system under any mix of changes and faults', (open, database) => {
  it('ends equal on both sides, with no payment posted twice', { timeout: RUNS * 90_000 }, async () => {
    const seen = new Set<string>();

    async function play(moves: LinkMove[]) {
      const linked = await openLinked(open, { settings: SETTINGS });
      const { tl, hotel, sync, ours, bill } = linked;

      tl.roomTypes = [{ ...tl.roomTypes[0]!, rooms: DOORS }];
      const game = new LinkGame(linked);
      for (const move of [...OPENING, ...moves]) await game.play(move);

      Object.assign(tl, { isAway: false, faults: [] });
      for (let round = 0; round < 2; round += 1) {
        await sync();
        await game.workThroughList();
      }
      await sync();
      const { waiting, by_hand, troubles, behind } = await sync();
      expect({ waiting, by_hand, behind }).toEqual({ waiting: [], by_hand: [], behind: 0 });

      for (const theirs of tl.reservations.values()) {
        const [booking, live] = [await ours(theirs), theirs.stays.filter(({ status }) => status !== 'cancelled')];
        const isOn = ({ status, finish }: { status: string; finish: string }) =>
          status === 'checked_in' || (status === 'confirmed' && finish > today(hotel.ctx));
        if (!booking) {
          expect(live.filter(isOn)).toEqual([]);
          continue;
        }
        // Staff may put two stays into one room there. Foyer will not, and says so.
        const hasDoors = !troubles.some(({ their_number }) => their_number === theirs.number);
        const describe = (stay: { status: string; start: string; finish: string }, room: string | null) =>
          `${stay.status} ${stay.start} ${stay.finish} ${hasDoors && isOn(stay) && room}`;
        expect(
          booking.stays
            .filter(({ status }) => status !== 'cancelled')
            .map((stay) => describe(stay, stay.door && roomIdOf(stay.door)))
            .sort(),
        ).toEqual(live.map((stay) => describe(stay, stay.roomId)).sort());
        // What one room has overpaid counts towards another here, and not there.
        const isOverpaid = theirs.stays.some(({ status, paid, total }) => paid > (status === 'cancelled' ? 0 : total));
        const [{ due, sale }, dueThere] = [await bill(theirs), sum(live.map(dueOf))];
        expect([sale, isOverpaid ? Math.max(due, dueThere) : due]).toEqual([
          sum(live.map(({ total }) => total)),
          dueThere,
        ]);
      }

      const entries = await hotel.ctx.db
        .selectFrom('folio_entries')
        .select('amount')
        .where('method', 'in', ['cash', 'card'])
        .execute();
      expect(sum(tl.stays.map(({ paid }) => paid))).toBe(game.paidThere - sum(entries.map(({ amount }) => amount)));
      // Even without TravelLine's own guard against a repeat.
      const posted = tl.calls.filter(({ path, status }) => path.endsWith('process-payment') && status === 204);
      expect(posted).toHaveLength(tl.stays.flatMap(({ payments }) => payments).length);
      expect([
        tl.throttled,
        hotel.logLines.filter((line) => /"level":50|^(?!.*Запрос отклонён).*could not be taken in/.test(line)),
      ]).toEqual([0, []]);

      for (const { kind, status } of await hotel.ctx.db.selectFrom('link_writes').selectAll().execute())
        seen.add(`${kind} ${status}`);
      if (tl.calls.some(({ path, status }) => path.endsWith('process-payment') && status !== 204))
        seen.add('payment failed');
      await hotel.stop();
    }

    await fc.assert(fc.asyncProperty(fc.array(anyLinkMove, { minLength: MOVES, maxLength: MOVES }), play), {
      seed: Number(process.env.LINK_SEED ?? (database === 'sqlite' ? 1 : 2)),
      numRuns: RUNS,
      endOnFailure: true,
    });
    // A run that never reached these would prove little.
    expect([...seen]).toEqual(expect.arrayContaining(['payment sent', 'payment failed', 'door sent', 'check_in sent']));
  });
});
