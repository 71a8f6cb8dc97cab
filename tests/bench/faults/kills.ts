import { setTimeout as delay } from 'node:timers/promises';
import { withInstallation } from '../../support/foyer-process';
import type { Dice } from '../harness';
import { faultHotel, Ledger, sideBySide } from './ledger';

const ROOMS = 100;

/** Eight clients book without a pause, and the server is killed at a random moment, again and again. */
export function killDuringBookings(kills: number, dice: Dice, postgres?: string, onProgress = (_done: number) => {}) {
  return withInstallation(faultHotel(ROOMS), postgres, async (site) => {
    let server = await site.serve();
    const ledger = new Ledger((await server.visitor()).headers, dice);
    for (let kill = 1; kill <= kills; kill += 1) {
      const doomed = server;
      let answersLeft = 5 + dice.below(20);
      let killing: Promise<unknown> | undefined;
      await sideBySide(8, async () => {
        while ((await ledger.book(doomed)) !== 'no_answer') {
          // The delay moves the kill away from the moment between two transactions.
          if ((answersLeft -= 1) === 0) killing = delay(dice.below(12)).then(() => doomed.stop('SIGKILL'));
        }
      });
      if (!killing) throw new Error(`The server ended by itself:\n${doomed.stderr}`);
      await killing;
      server = await site.serve();
      onProgress(kill);
    }
    await ledger.settle(server);
    return { kills, ...(await site.read((db) => ledger.audit(db, ROOMS))) };
  });
}
