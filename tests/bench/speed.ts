// npm run bench -- [FILE] [--only server|app|taps|link|large]: each figure beside its baseline from the same run.
// `--only searches` is the first of the server's figures alone, and `--only start` the first of the app's.
// The cold link is timed against --release FOLDER, a built checkout of an earlier version.
// The large hotel also takes --database, --size and --part, each a list with commas, and --keep FOLDER and --cap MB.
import { parseArgs } from 'node:util';
import { printMachine, userPath } from './harness';
import { measureApp, measureColdStart, measureTaps } from './speed/app';
import { LARGE_PARTS, measureLargeHotel } from './speed/large';
import { measureColdLink } from './speed/link';
import { measureSearches, staysFrom } from './speed/searches';
import { measureServer } from './speed/server';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, release: text, database: text, size: text, part: text, keep: text, cap: text },
});

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

/** Those that a flag names, or all. */
function chosen<const Name extends string>(flag: keyof typeof values, all: Name[]) {
  const names = values[flag]?.split(',') ?? all;
  const unknown = names.find((name) => !all.includes(name as Name));
  if (unknown !== undefined) refuse(`--${flag}: expected ${all.join(', ')}; found "${unknown}"`);
  return all.filter((name) => names.includes(name));
}

const [file] = positionals;
const benchmarks = chosen('only', ['searches', 'server', 'start', 'app', 'taps', 'link', 'large']);
const large = {
  databases: chosen('database', ['sqlite', 'postgres']),
  sizes: chosen('size', ['large', 'tenth']),
  parts: chosen('part', LARGE_PARTS),
  keep: values.keep && userPath(values.keep),
  capMegabytes: Number(values.cap ?? 1024),
};
if (!Number.isInteger(large.capMegabytes) || large.capMegabytes <= 0) refuse('--cap: expected whole megabytes');

printMachine();
if (benchmarks.includes('searches') || benchmarks.includes('server')) {
  const stays = staysFrom(file && userPath(file));
  await measureSearches(stays);
  if (benchmarks.includes('server')) await measureServer(stays);
}
if (benchmarks.includes('app')) await measureApp();
else if (benchmarks.includes('start')) await measureColdStart();
if (benchmarks.includes('taps')) await measureTaps();
if (benchmarks.includes('link')) await measureColdLink(values.release && userPath(values.release));
if (benchmarks.includes('large')) await measureLargeHotel(large);
