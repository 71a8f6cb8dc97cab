import { statSync } from 'node:fs';
import { join } from 'node:path';
import { SQLITE_FILE } from '../../../server/platform/db/open';
import { bookingRequest } from '../../support/bookings';
import { withInstallation } from '../../support/foyer-process';
import type { Dice } from '../harness';
import { faultHotel, Ledger } from './ledger';

const ROOMS = 100;
const MAX_BOOKINGS = 2000;

/** Books on SQLite until writes fail. The limit is on the size of the server's own files, so no real disk fills. */
export function fillTheDisk(dice: Dice) {
  return withInstallation(faultHotel(ROOMS), undefined, async (site) => {
    await (await site.serve()).stop();
    const fileSizeLimit = statSync(join(site.dataDir, SQLITE_FILE)).size + 200_000 + dice.below(400_000);
    const cramped = await site.serve({ fileSizeLimit });
    const visitor = await cramped.visitor();
    const ledger = new Ledger(visitor.headers, dice);
    for (let sent = 0; sent < MAX_BOOKINGS && (ledger.outcomes.storage_failed ?? 0) < 5; sent += 1)
      await ledger.book(cramped);

    const request = ledger.unsettled[0]?.request ?? bookingRequest();
    const { status, error } = await visitor.send('POST /booking/newbooking', request);
    const searchStatus = (await visitor.send('POST /booking/available', request)).status;
    const backup = await site.run(['backup'], { fileSizeLimit: 512 });
    await cramped.stop('SIGKILL');

    await ledger.settle(await site.serve());
    return {
      refusal: `${status} ${error?.code}: ${error?.message}`,
      searchStatus,
      backupMessage: backup.stderr.trim(),
      isDatabaseSound: (await site.run(['check', '--sandbox'])).status === 0,
      ...(await site.read((db) => ledger.audit(db, ROOMS))),
    };
  });
}
