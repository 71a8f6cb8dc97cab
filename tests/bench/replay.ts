import { Command } from 'commander';
import { count, printMachine, progress, userPath, withPostgres } from './harness';
import { replayStays } from './replay-stays';
import { loadResort, roomCounts } from './resort';

const command = new Command('npm run bench:replay --')
  .description("Books a resort's real stays through the HTTP API, and checks every answer against a naive counter")
  .argument('<file>', 'the resort bookings, as .csv or .csv.gz')
  .option('--rooms <percents...>', "the runs, as shares of each type's peak", ['100', '80'])
  .option('--postgres', 'use a PostgreSQL of its own, and not SQLite')
  .parse();
const options = command.opts<{ rooms: string[]; postgres?: boolean }>();
const stays = loadResort(userPath(command.args[0]!));

async function replay(postgres?: string) {
  for (const percent of options.rooms) {
    const rooms = roomCounts(stays, Number(percent) / 100);
    const run = await replayStays(stays, rooms, postgres, progress(`${percent}% of the rooms`, stays.length));
    console.log(`
With ${percent}% of the peak rooms (${Object.entries(rooms)
      .map((pair) => pair.join(' '))
      .join(', ')}):
  accepted                 ${count(run.accepted)} stays, ${count(run.roomNights)} room-nights (${count(run.storedNights)} in the database)
  no night or no adult     ${count(run.invalid)}
  sold out                 ${count(run.sold_out)}
  differ from the counter  ${count(run.disagreements)}
  time                     ${run.seconds} s, ${Math.round(stays.length / run.seconds)} stays a second, one at a time`);
    if (run.disagreements > 0 || run.storedNights !== run.roomNights) process.exitCode = 1;
  }
}

printMachine();
console.log(`${count(stays.length)} checked-out stays, on ${options.postgres ? 'PostgreSQL' : 'SQLite'}`);
await (options.postgres ? withPostgres(({ url }) => replay(url)) : replay());
