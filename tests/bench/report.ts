import { Command } from 'commander';
import { nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { covers, type Period } from '@contract/periods';
import type { Client } from '../support/client';
import { type Installation, withInstallation } from '../support/foyer-process';
import { count, printMachine, progress, userPath, withPostgres } from './harness';
import { isValidStay, movedBy, readResort, resortCsv, resortHotel, roomCounts } from './resort';
import { inTurns, report, reportRatio, rounded } from './speed/figures';
import { signInStaff, STAFF_HEADERS } from './staff';

const AUGUST = { from: '2016-08-01', to: '2016-08-31' };
const YEAR = { from: '2016-01-01', to: '2016-12-31' };
const GOALS = [
  { name: 'August 2016', period: AUGUST, nights: 5612, revenue: 101_481_091 },
  { name: '2016', period: YEAR, nights: 54_025, revenue: 482_278_767 },
];
const COPIES = 10;
/** Longer than the resort's whole span, so that no two copies share a night. */
const DAYS_APART = 3 * 365;
const ROUNDS = 31;
const MOST_TIMES = 1.3;

const command = new Command('npm run bench:report --')
  .description(
    "Imports a resort's real stays, checks its reports against the file, and times one on ten times the history",
  )
  .argument('<file>', 'the resort bookings, as .csv or .csv.gz')
  .option('--postgres', 'use a PostgreSQL of its own, and not SQLite')
  .parse();
const options = command.opts<{ postgres?: boolean }>();
const stays = readResort(userPath(command.args[0]!)).filter((stay) => isValidStay(stay) && !stay.hasNegativeRate);
const hotel = resortHotel(roomCounts(stays));

const inWords = (nights: number, revenue: number) =>
  `${count(nights)} room-nights and ${(revenue / 100).toLocaleString('en', { minimumFractionDigits: 2 })}`;

/** Shares nothing with the server: it is the rate of each of the file's nights in the period. */
const ratesIn = (period: Period) =>
  stays.flatMap(({ start, finish, nights, total }) =>
    nightsOf(start, finish)
      .filter((night) => covers(period, night))
      .map(() => total / nights),
  );

/** Imports the stays with the real command, each further copy into earlier years, and gives reception's client. */
async function serveWith(site: Installation, copies: number) {
  const show = progress('Importing', copies);
  for (let copy = copies - 1; copy >= 0; copy -= 1) {
    site.write('resort.csv', resortCsv(movedBy(stays, -copy * DAYS_APART), 'checked out', `R${copy}`));
    await site.foyer('import', 'resort.csv');
    show(copies - copy);
  }
  const server = await site.serve({ live: true });
  await site.read(signInStaff);
  return server.nobody.with(STAFF_HEADERS);
}

async function checkFigures(staff: Client, history: string) {
  for (const { name, period, nights, revenue } of GOALS) {
    const { room_nights, lodging_revenue } = await staff.call('GET /desk/report', period);
    const rates = ratesIn(period);
    const [given, counted, goal] = [
      inWords(room_nights, lodging_revenue),
      inWords(rates.length, sum(rates)),
      inWords(nights, revenue),
    ];
    const isMet = given === goal && given === counted;
    report(`${name}, ${history}`, `${given}; counted in the file, ${counted}`, goal, isMet);
    if (!isMet) process.exitCode = 1;
  }
}

const timing = (staff: Client, period: Period) => async () => {
  const began = performance.now();
  await staff.call('GET /desk/report', period);
  return performance.now() - began;
};

function measure(postgres?: string) {
  return withInstallation(hotel, postgres, async (site) => {
    const staff = await serveWith(site, 1);
    await checkFigures(staff, 'as imported');
    await withInstallation(hotel, postgres, async (older) => {
      const olderStaff = await serveWith(older, COPIES);
      await checkFigures(olderStaff, `with ${COPIES} times the history`);
      const times = await inTurns(ROUNDS, timing(olderStaff, AUGUST), timing(staff, AUGUST));
      reportRatio(`A month's report with ${COPIES} times the history`, times, 'ms', MOST_TIMES);
    });
    const [year] = await inTurns(5, timing(staff, YEAR));
    console.log(`A year's report takes ${rounded(year!)} ms`);
  });
}

printMachine();
console.log(`${count(stays.length)} checked-out stays, on ${options.postgres ? 'PostgreSQL' : 'SQLite'}`);
await (options.postgres ? withPostgres(({ url }) => measure(url)) : measure());
