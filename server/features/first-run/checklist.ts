import type { Checklist } from '@contract/api/first-run';
import { type Chore, CHORES } from '@contract/first-run';
import { linkedCategories } from '../../domain/inventory/linked';
import { reachesPhones } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { readMeta, writeMeta } from '../../platform/db/meta';
import { hasKiosks } from '../../services/identity/devices';
import { listStaff } from '../../services/identity/staff';

const TICKS = 'checklist-ticks';

const IN_SANDBOX: readonly Chore[] = ['address', 'payments', 'calls', 'mail'];

/** The settings' revision at which an admin ticked each off. */
type Ticks = Partial<Record<Chore, number>>;

async function readTicks({ db }: Context): Promise<Ticks> {
  return JSON.parse((await readMeta(db, TICKS)) ?? '{}') as Ticks;
}

async function lastRevision({ db }: Context, source?: 'copy'): Promise<number> {
  const all = db.selectFrom('hotel_revisions').select('revision').orderBy('revision', 'desc').limit(1);
  return (await (source ? all.where('source', '=', source) : all).executeTakeFirst())?.revision ?? 0;
}

async function whatIsDone(ctx: Context): Promise<Record<Chore, boolean>> {
  const { db, hotel, providers } = ctx;
  const isLinked = (await linkedCategories(ctx)).size > 0;
  const { system, vat, touristTax, touristTaxRates } = hotel.taxes;
  const imported = await db
    .selectFrom('booking_references')
    .select('booking_id')
    .where('system', '=', 'import')
    .limit(1)
    .executeTakeFirst();
  return {
    // This cannot be detected: an admin has to tick it off.
    costs: false,
    address: reachesPhones(ctx),
    payments: providers.payments !== null,
    calls: providers.calls !== null,
    mail: providers.mail !== null,
    company: hotel.legalEntity !== undefined,
    legal: Object.values(hotel.legal).every(({ ru, en }) => (ru ?? en) !== undefined),
    photos: hotel.categories.every(({ photos }) => photos.length > 0),
    taxes: [system, vat.lodging, touristTax, touristTaxRates[0]].some((given) => given !== undefined),
    staff: (await listStaff(ctx)).filter(({ disabled_at }) => disabled_at === null).length > 1,
    kiosk: await hasKiosks(ctx),
    channels: isLinked || hotel.channels.length > 0,
    // A linked system brings its own bookings, so nothing needs importing.
    import: isLinked || imported !== undefined,
  };
}

export async function checklist(ctx: Context): Promise<Checklist> {
  const [done, ticks, copiedAt] = [await whatIsDone(ctx), await readTicks(ctx), await lastRevision(ctx, 'copy')];
  function stateOf(chore: Chore): Checklist[number]['state'] {
    if (ctx.sandbox && IN_SANDBOX.includes(chore)) return 'demo';
    if (done[chore]) return 'done';
    // A trial's settings replace the discounts and the texts that were looked at.
    const since = chore === 'costs' || chore === 'legal' ? copiedAt : 0;
    return (ticks[chore] ?? -1) >= since ? 'ticked' : 'left';
  }
  return CHORES.map((chore) => ({ chore, state: stateOf(chore) }));
}

export async function tick(tx: Tx, chore: Chore, isTicked: boolean): Promise<void> {
  await tx.lock(TICKS);
  const ticks = { ...(await readTicks(tx)), [chore]: isTicked ? await lastRevision(tx) : undefined };
  await writeMeta(tx.db, TICKS, JSON.stringify(ticks));
}
