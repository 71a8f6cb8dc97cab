import type { Context } from './context';
import type { Tasks } from './outbox';

const DEFAULT_AT_ONCE = 4;

/** Kinds of task that share one provider, and so its limit in this process. A kind in no lane is a lane by itself. */
export interface Lane<Kind = keyof Tasks> {
  /** The most urgent first. Each but the bulk gets one place before any gets a second. */
  kinds: readonly Kind[];
  atOnce?: (ctx: Context) => number | undefined;
  /** This kind leaves one place free, so that the others never wait for it. */
  bulk?: Kind;
}

function lanesOf(ctx: Context, kinds: readonly string[]): Lane<string>[] {
  const declared = ctx.modules.flatMap<Lane<string>>(({ lanes = [] }) => lanes);
  const others = kinds.filter((kind) => !declared.some((lane) => lane.kinds.includes(kind)));
  return [...declared, ...others.map((kind) => ({ kinds: [kind] }))];
}

/** Offers each lane's free places to its `due` kinds in turn. `start` answers how many of them it has taken. */
export async function fillLanes(
  ctx: Context,
  due: readonly string[],
  running: readonly string[],
  start: (kind: string, places: number) => Promise<number>,
): Promise<number> {
  let started = 0;
  for (const { kinds, atOnce, bulk } of lanesOf(ctx, due)) {
    const limit = atOnce?.(ctx) ?? DEFAULT_AT_ONCE;
    let free = limit - running.filter((kind) => kinds.includes(kind)).length;
    const freeForBulk = Math.max(1, limit - 1) - running.filter((kind) => kind === bulk).length;
    const waiting = kinds.filter((kind) => due.includes(kind));
    const offer = async (kind: string, places: number): Promise<void> => {
      const taken = places > 0 ? await start(kind, places) : 0;
      free -= taken;
      started += taken;
    };
    // Each kind gets one place first. Otherwise polls of payments could fill a slow provider's lane and starve refunds.
    for (const kind of waiting) if (kind !== bulk && !running.includes(kind)) await offer(kind, Math.min(free, 1));
    for (const kind of waiting) await offer(kind, kind === bulk ? Math.min(free, freeForBulk) : free);
  }
  return started;
}
