import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { hasPostgres, openHotel } from '../support/api';
import { book } from '../support/bookings';
import { hasOpenSsl } from '../support/certificates';
import { startPooler } from '../support/pooler';

test.runIf(hasPostgres && hasOpenSsl)(
  'a hotel runs behind a pooler whose certificate it trusts, and says if that or its mode is wrong',
  async () => {
    const hotel = await openHotel({ database: 'postgres' });
    const pooler = await startPooler(hotel.env.DATABASE_URL!);
    const startWith = (sslmode: string) => {
      hotel.env.DATABASE_URL = `${pooler.url}?sslmode=${sslmode}`;
      return hotel.start();
    };
    const hasWarned = () => hotel.logLines.join().includes('set its pool_mode to session');

    await expect(startWith('require')).rejects.toThrow(/self.signed certificate.*sslrootcert.*sslmode=no-verify/s);
    const root = join(hotel.folder, 'root.crt');
    writeFileSync(root, pooler.root);
    await startWith(`require&sslrootcert=${encodeURIComponent(root)}`);
    expect(await book(await hotel.visitor())).toMatchObject({ status: 'confirmed' });
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(hotel.ctx.db);
    expect([rows, hasWarned()]).toEqual([[{ idle_in_transaction_session_timeout: '2min' }], false]);

    pooler.mode = 'transaction';
    await startWith('no-verify');
    expect(hasWarned()).toBe(true);
  },
);
