import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import { parse } from 'csv-parse/sync';
import { sum } from '@contract/money';
import { HEADERS } from '@contract/protocol';
import { type Installation, type ServerProcess, withInstallation } from '../support/foyer-process';
import { withoutEarned } from '../support/releases';
import { count, printMachine, progress, secondsSince, userPath, withPostgres } from './harness';
import { loadResort, resortCsv, resortHotel, roomCounts } from './resort';

const command = new Command('npm run bench:upgrade --')
  .description("Fills a database with a resort's stays by an earlier release, upgrades it, and compares every booking")
  .argument('<file>', 'the resort bookings, as .csv or .csv.gz')
  .argument('<release>', 'a built checkout of the earlier release')
  .parse();
const stays = loadResort(userPath(command.args[0]!));
const earlier = { program: join(userPath(command.args[1]!), 'out', 'server', 'foyer.js') };

async function runEarlier(site: Installation, ...args: string[]) {
  const { status, stdout, stderr } = await site.run(args, earlier);
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout;
}

/** Later releases may add fields, so only those of `old` count. */
function keeps(old: unknown, now: unknown): boolean {
  if (typeof old !== 'object' || old === null || typeof now !== 'object' || now === null) return old === now;
  if (Array.isArray(old) && old.length !== Reflect.get(now, 'length')) return false;
  return Object.entries(old).every(([key, value]) => keeps(value, Reflect.get(now, key)));
}

async function readPages(server: ServerProcess, password: string, numbers: string[]) {
  const { token } = await server.nobody.call('POST /login/loginauth', { login: 'olga', password });
  const staff = server.nobody.with({ [HEADERS.account]: token });
  const tell = progress('Bookings read', numbers.length);
  const pages = [];
  for (const number_booking of numbers) tell(pages.push(await staff.call('GET /desk/booking', { number_booking })));
  await server.stop();
  return pages;
}

function upgrade(name: string, postgres?: string) {
  return withInstallation(
    { ...resortHotel(roomCounts(stays)), requestsPerMinute: 1_000_000 },
    postgres,
    async (site) => {
      site.write('resort.csv', resortCsv(stays));
      await runEarlier(site, 'import', 'resort.csv');
      const password = /Password: (\S+)/.exec(await runEarlier(site, 'staff', 'add', 'olga'))![1]!;
      const exported = await runEarlier(site, 'export');
      const numbers = (parse(exported, { delimiter: ';', from_line: 2 }) as string[][]).map((row) => row.at(-1)!);
      const before = await readPages(await site.serve({ ...earlier, live: true }), password, numbers);

      const began = performance.now();
      const server = await site.serve({ live: true });
      const seconds = secondsSince(began);
      const after = await readPages(server, password, numbers);
      const differing = numbers.filter((_number, index) => !keeps(before[index], after[index]));
      const isExportSame = isDeepStrictEqual(withoutEarned(await site.foyer('export')), exported);
      const owed = (pages: typeof before) => count(sum(pages.map(({ bill }) => bill.balance)));
      console.log(`
${name}:
  first start, with backup and migrations  ${seconds} s
  bookings                                 ${count(numbers.length)}
  kopecks owed, before and after           ${owed(before)}, ${owed(after)}
  desk pages that differ                   ${count(differing.length)} ${differing.slice(0, 3).join(' ')}
  the export                               ${isExportSame ? 'the same' : 'DIFFERS'}`);
      if (differing.length > 0 || !isExportSame) process.exitCode = 1;
    },
  );
}

printMachine();
await upgrade('SQLite');
await withPostgres(({ url }) => upgrade('PostgreSQL', url));
