import { withPostgres } from '../harness';
import { report, rounded } from './figures';
import { measureBeside } from './large/beside';
import { measureParties } from './large/calendar';
import * as chores from './large/chores';
import { measureDesk, measureUnpagedDesk } from './large/desk';
import type { Size } from './large/hotel';
import { LargeSite, type SiteOptions } from './large/site';

const MOST_MEGABYTES = 300;

interface Stage {
  /** The larger of the hotels. */
  site: LargeSite;
  sites: LargeSite[];
  relay: chores.Relay;
}

const PARTS = {
  calendar: ({ site }) => measureParties(site),
  desk: ({ sites }) => measureDesk(sites),
  writer: ({ site }) => measureBeside(site, 'beside a writer', 3, () => chores.book(site)),
  import: ({ site }) => measureBeside(site, 'during an import', 10, () => chores.importFile(site)),
  export: ({ site }) => measureBeside(site, 'during an export', 10, () => chores.exportAll(site)),
  backup: ({ site }) => measureBeside(site, 'during a backup', 10, () => chores.backUp(site)),
  mailing: ({ site, relay }) => measureBeside(site, 'during a mailing', 10, () => chores.mailOffer(site, relay)),
  uploads: ({ site }) => chores.leaveUploadsUnfinished(site),
  unpaged: ({ sites }) => measureUnpagedDesk(sites),
} satisfies Record<string, (stage: Stage) => Promise<void>>;

type Part = keyof typeof PARTS;
export const LARGE_PARTS = Object.keys(PARTS) as Part[];

export interface LargeOptions extends Pick<SiteOptions, 'keep' | 'capMegabytes'> {
  databases: ('sqlite' | 'postgres')[];
  sizes: Size[];
  parts: Part[];
}

/** A part that fails is a miss, and the rest go on. Gives whether the server lived. */
async function runPart(stage: Stage, part: Part) {
  const { site } = stage;
  await PARTS[part](stage).catch((error: Error) => {
    report(`The part "${part}"`, error.message, 'it runs to its end', false);
    process.exitCode = 1;
    return site.settle();
  });
  const peak = site.peakMegabytes();
  if (peak !== undefined) console.log(`        Peak memory after "${part}": ${rounded(peak)} MB`);
  if (site.isRunning) return true;
  console.log(`        The server ended during "${part}":\n${site.server.stderr.slice(-500)}`);
  await site.start();
  return false;
}

async function runParts(stage: Stage, { parts, capMegabytes }: LargeOptions) {
  let hasLived = true;
  for (const part of parts.filter((each) => each !== 'unpaged')) hasLived = (await runPart(stage, part)) && hasLived;
  const [what, goal] = [`The server's peak memory, under a cap of ${capMegabytes} MB`, `at most ${MOST_MEGABYTES} MB`];
  const peak = stage.site.peakMegabytes();
  if (!hasLived) report(what, 'it ended', goal, false);
  else if (peak === undefined) console.log('Peak memory is measured only on Linux.');
  else report(what, `${rounded(peak)} MB`, goal, peak <= MOST_MEGABYTES);
  if (parts.includes('unpaged')) await runPart(stage, 'unpaged');
}

async function measureOn(postgres: string | undefined, options: LargeOptions) {
  const relay = await chores.openRelay();
  const sites: LargeSite[] = [];
  try {
    for (const size of options.sizes) sites.push(await LargeSite.open(size, { ...options, postgres, env: relay.env }));
    await runParts({ site: sites[0]!, sites, relay }, options);
  } finally {
    for (const { installation } of sites) await installation.remove();
    relay.close();
  }
}

export async function measureLargeHotel(options: LargeOptions) {
  for (const database of options.databases) {
    console.log(`\nThe large hotel (${options.sizes.join(' and ')}) on ${database}`);
    await (database === 'postgres'
      ? withPostgres(({ url }) => measureOn(url, options))
      : measureOn(undefined, options));
  }
}
