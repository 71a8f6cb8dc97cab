import { sql } from 'kysely';
import type { Input } from '@contract/api';
import {
  type Deadline,
  MAX_REGISTER_LINES,
  type Register,
  type RegisterChoice,
  type RegisterLine,
  type ReportKind,
} from '@contract/api/register';
import type { Traveller } from '@contract/traveller-schema';
import type { Instant } from '@contract/dates';
import { fullName } from '@contract/names';
import type { Period } from '@contract/periods';
import { wholeName } from '@contract/traveller-facts';
import { isForeigner } from '@contract/travellers';
import { assertStatus } from '../../domain/bookings/status';
import { lockNameOf, ofBooking } from '../../domain/folios/folios';
import { today } from '../../hotel/lookup';
import { invalid, notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { arrivalDeadline, arrivedAt, departureDeadline, realDays } from './deadlines';

declare module '../../platform/db/tables' {
  interface Tables {
    /** What staff say that they have reported to the authorities. Foyer itself reports nothing. */
    guest_reports: { person_id: number; kind: ReportKind; reported_at: Instant };
  }
}

export interface RegisterEntry extends RegisterLine {
  details: Traveller;
}

/** A mark from before a check-in or a check-out that was undone and made again is not about this one. */
function deadlineOf(ctx: Context, by: Instant, markedAt: Instant | null, happenedAt: Instant | null): Deadline {
  if (markedAt !== null && markedAt >= (happenedAt ?? 0)) return { state: 'reported', by, reported_at: markedAt };
  return { state: ctx.now() > by ? 'overdue' : 'due', by, reported_at: null };
}

/** The earliest deadline that is still to be met. */
const urgencyOf = ({ arrival, departure }: RegisterLine): number =>
  Math.min(
    Number.MAX_SAFE_INTEGER,
    ...[arrival, departure].filter(({ state }) => state === 'due' || state === 'overdue').map(({ by }) => by),
  );

function periodOf({ from, to }: RegisterChoice): Period | null {
  if (from === undefined && to === undefined) return null;
  if (from === undefined || to === undefined)
    throw invalid(from === undefined ? 'from' : 'to', { ru: 'укажите обе даты', en: 'give both days' });
  if (to < from) throw invalid('to', { ru: 'конец периода раньше его начала', en: 'the period ends before it begins' });
  return { from, to };
}

/** The most urgent first, and then the latest arrivals. */
export async function readEntries(ctx: Context, choice: RegisterChoice): Promise<RegisterEntry[]> {
  const period = periodOf(choice);
  const { timezone } = ctx.hotel;
  const everyone = ctx.db
    .selectFrom('registered_people as person')
    .innerJoin('registrations', 'registrations.id', 'person.registration_id')
    .innerJoin('room_stays as stay', 'stay.id', 'registrations.stay_id')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .leftJoin('guest_reports as came', (join) =>
      join.onRef('came.person_id', '=', 'person.id').on('came.kind', '=', 'arrival'),
    )
    .leftJoin('guest_reports as went', (join) =>
      join.onRef('went.person_id', '=', 'person.id').on('went.kind', '=', 'departure'),
    )
    .select([
      'person.id',
      'details',
      'confirmed_at',
      'bookings.number',
      'came.reported_at as came',
      'went.reported_at as went',
    ])
    .select([
      'stay.status',
      'stay.start',
      'stay.finish',
      'stay.check_in',
      'door',
      'checked_in_at',
      'checked_out_at',
      'left_on',
    ])
    .where('draft_of', 'is', null)
    .where('stay.status', 'in', ['checked_in', 'checked_out'])
    .orderBy('stay.start', 'desc')
    .orderBy('stay.id')
    .orderBy('place');
  const rows = await everyone
    .where(
      period
        ? sql<boolean>`stay.start <= ${period.to} and (stay.status = 'checked_in' or coalesce(left_on, stay.finish) >= ${period.from})`
        : sql<boolean>`(coalesce(came.reported_at, -1) < coalesce(checked_in_at, 0)
            or stay.status = 'checked_out' and coalesce(went.reported_at, -1) < coalesce(checked_out_at, 0))`,
    )
    .execute();

  const entries = rows.flatMap((row): RegisterEntry[] => {
    const details = fromJson(row.details);
    const days = realDays(ctx, row);
    const isInHouse = row.status === 'checked_in';
    const lastDay = isInHouse && days.finish < today(ctx) ? today(ctx) : days.finish;
    if (period && lastDay < period.from) return [];
    const leaveBy = departureDeadline(lastDay, timezone);
    return [
      {
        id: row.id,
        details,
        name: wholeName(details),
        citizenship: details.citizenship,
        is_confirmed: row.confirmed_at !== null,
        number_booking: row.number,
        door: row.door,
        ...days,
        arrival: deadlineOf(
          ctx,
          arrivalDeadline(arrivedAt(ctx, row), isForeigner(details), timezone),
          row.came,
          row.checked_in_at,
        ),
        departure: isInHouse
          ? { state: 'ahead', by: leaveBy, reported_at: null }
          : deadlineOf(ctx, leaveBy, row.went, row.checked_out_at),
      },
    ];
  });
  return entries.sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

async function unregisteredRooms({ db }: Context): Promise<Register['unregistered']> {
  const rooms = await db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['number', 'surname', 'name', 'door', 'stay.start'])
    .where('stay.status', '=', 'checked_in')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('registrations')
            .innerJoin('registered_people', 'registration_id', 'registrations.id')
            .select('place')
            .whereRef('stay_id', '=', 'stay.id')
            .where('draft_of', 'is', null),
        ),
      ),
    )
    .orderBy('stay.start')
    .orderBy('door')
    .execute();
  return rooms.map((room) => ({
    number_booking: room.number,
    guest: fullName(room),
    door: room.door,
    start: room.start,
  }));
}

export async function readRegister(ctx: Context, choice: RegisterChoice): Promise<Register> {
  const entries = await readEntries(ctx, choice);
  return {
    lines: entries.slice(0, MAX_REGISTER_LINES).map(({ details: _details, ...line }) => line),
    total: entries.length,
    overdue: entries.filter((entry) => urgencyOf(entry) < ctx.now()).length,
    unregistered: await unregisteredRooms(ctx),
  };
}

/** The audit gets a line for each booking, and not for each of its guests. */
export async function markReported(tx: Tx, { marks, is_reported }: Input<'POST /desk/register/mark'>): Promise<void> {
  const people = tx.db
    .selectFrom('registered_people as person')
    .innerJoin('registrations', 'registrations.id', 'registration_id')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .select(['person.id', 'booking_id', 'status'])
    .where('draft_of', 'is', null)
    .where(
      'person.id',
      'in',
      marks.map(({ id }) => id),
    );
  await tx.lock(...new Set((await people.execute()).map(({ booking_id }) => lockNameOf(ofBooking(booking_id)))));
  const found = await people.execute();
  const audited = new Set<string>();

  for (const { id: person_id, kind } of marks) {
    const person = found.find(({ id }) => id === person_id);
    if (!person)
      throw notFound({
        ru: 'Этого гостя уже нет в списке. Обновите страницу',
        en: 'This guest is no longer listed. Reload the page',
      });
    assertStatus(person, kind === 'arrival' ? ['checked_in', 'checked_out'] : ['checked_out']);
    await tx.db.deleteFrom('guest_reports').where('person_id', '=', person_id).where('kind', '=', kind).execute();
    if (is_reported)
      await tx.db.insertInto('guest_reports').values({ person_id, kind, reported_at: tx.now() }).execute();
    const line = `${person.booking_id} ${kind}`;
    if (!audited.has(line))
      await recordAction(
        tx,
        is_reported ? 'register.reported' : 'register.unreported',
        { kind },
        { bookingId: person.booking_id },
      );
    audited.add(line);
  }
  announceToStaff(tx, 'requests');
}
