import type { Updateable } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { readMeta, takeMeta, writeMeta } from '../../platform/db/meta';
import { fromJson } from '../../platform/db/tables';
import type { PmsProvider } from '../../providers/pms/provider';
import type { Catalog, LinkedBooking, LinkedState, LinkStateTable } from './tables';

/** The connected system, and what is known of it. */
export interface Link {
  pms: PmsProvider;
  state: LinkedState;
  catalog: Catalog;
}

const READ_ONLY = 'link-read-only';
const NO_CATALOG: Catalog = { name: '', timezone: null, roomTypes: [], ratePlans: [], rooms: [] };

export async function readLink({ db, providers: { pms } }: Context): Promise<Link | null> {
  if (!pms) return null;
  const property = `${pms.system}:${pms.propertyId}`;
  const stored = db.selectFrom('link_state').selectAll().where('property', '=', property);
  let state = await stored.executeTakeFirst();
  if (!state) {
    await db
      .insertInto('link_state')
      .values({ property })
      .onConflict((row) => row.doNothing())
      .execute();
    state = await stored.executeTakeFirstOrThrow();
  }
  return { pms, state, catalog: state.catalog ? fromJson(state.catalog) : NO_CATALOG };
}

/** Null if the booking came through a connection that is gone. */
export async function linkOf(ctx: Context, { property }: LinkedBooking): Promise<Link | null> {
  const link = await readLink(ctx);
  return link?.state.property === property ? link : null;
}

export async function updateState({ db }: Context, link: Link, columns: Updateable<LinkStateTable>): Promise<void> {
  link.state = await db
    .updateTable('link_state')
    .set(columns)
    .where('property', '=', link.state.property)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (link.state.catalog) link.catalog = fromJson(link.state.catalog);
}

/** Undefined for a booking that is Foyer's own, or has become so again. */
export function linkedRowOf({ db }: Context, bookingId: number): Promise<LinkedBooking | undefined> {
  return db
    .selectFrom('link_bookings')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .selectAll('link_bookings')
    .where('booking_id', '=', bookingId)
    .where('master', '!=', 'foyer')
    .executeTakeFirst();
}

export async function isReadOnly({ db, providers }: Context): Promise<boolean> {
  return providers.pms?.mayWrite === false || (await readMeta(db, READ_ONLY)) !== undefined;
}

export async function setReadOnly({ db, providers }: Context, isOn: boolean): Promise<void> {
  if (!isOn && providers.pms?.mayWrite === false)
    throw new Refusal(409, 'trial_only_reads', {
      ru: 'Пробный отель только читает TravelLine: оплаты в нём ненастоящие',
      en: 'A trial only reads TravelLine, since its payments are not real',
    });
  await (isOn ? writeMeta(db, READ_ONLY, 'yes') : takeMeta(db, READ_ONLY));
}

export const announceLink = ({ live }: Context): void => live.announce(['staff'], { topic: 'link' });

/** Nothing can be asked of it now. A list that is spoilt or over its limit does not stop the other calls. */
export function isDown({ state: { access, problem } }: Link): boolean {
  return access === null || (problem !== null && problem !== 'limit' && problem !== 'unreadable');
}
