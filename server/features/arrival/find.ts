import type { Input } from '@contract/api';
import type { BookingStatus } from '@contract/api/bookings';
import { addDays, type Day, HOUR_MS, MINUTE_MS } from '@contract/dates';
import { formatProblems } from '@contract/formats';
import { foldText } from '@contract/names';
import { sameSurname } from '@contract/surnames';
import { attachBookings } from '../../domain/bookings/attach';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { grantStay } from '../../domain/bookings/stay-access';
import { findDoor } from '../../domain/rooms/doors';
import { peopleIn } from '../../domain/stays/people';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { guestIdOf } from '../../platform/base/actor';
import { invalid, notFound, unlessRefused } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { assertAccess, forbidden } from '../../platform/http/access';
import { type Caller, originOf } from '../../platform/http/caller';
import { loadUser } from '../../services/identity/users';
import { limitOf } from '../../services/limits/allowances';
import { limitGuess } from './guesses';

const MISSES_A_VISIT = 6;
const MISSES_A_KIOSK = 40;
const DOOR_MISSES = 5;
const WINDOW_MS = 10 * MINUTE_MS;

type Wanted = Input<'POST /arrival/find'>;

interface DueStay {
  id: number;
  booking_id: number;
  number: string;
  surname: string;
  master: string;
  status: BookingStatus;
  start: Day;
  finish: Day;
  door: string | null;
  category: string;
}

/** Those that arrive or leave from yesterday to tomorrow, and those that should have left. */
async function dueStays(ctx: Context): Promise<DueStay[]> {
  const [yesterday, tomorrow] = [addDays(today(ctx), -1), addDays(today(ctx), 1)];
  return ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select([
      'stay.id',
      'booking_id',
      'number',
      'surname',
      'master',
      'stay.status',
      'stay.start',
      'stay.finish',
      'door',
      'category',
    ])
    .where('position', 'is not', null)
    .where('stay.status', 'in', ['confirmed', 'checked_in'])
    .where('stay.start', '<=', tomorrow)
    .where((row) =>
      row('stay.start', '>=', yesterday).or(row('stay.status', '=', 'checked_in').and('stay.finish', '<=', tomorrow)),
    )
    .execute();
}

/** Travel sites print their numbers with dots, dashes and spaces, and guests type them with or without. */
const bareNumber = (typed: string | number): string => foldText(String(typed)).replace(/[^\p{L}\d]/gu, '');

async function withNumberOrDeparture(ctx: Context, stays: DueStay[], { number, finish }: Wanted): Promise<DueStay[]> {
  // A linked system does not give the travel site's number, so its guests can be found by departure date on any day.
  const isFoundSo = (stay: DueStay): boolean =>
    isManagedElsewhere(stay) || (stay.start >= firstNightOnSale(ctx) && stay.start <= today(ctx));
  if (number === undefined) return stays.filter((stay) => stay.finish === finish && isFoundSo(stay));
  const wanted = bareNumber(number);
  const references = [];
  for (const batch of inBatches(bookingIdsOf(stays)))
    references.push(
      ...(await ctx.db.selectFrom('booking_references').selectAll().where('booking_id', 'in', batch).execute()),
    );
  const known = references
    .filter((other) => wanted !== '' && bareNumber(other.number) === wanted)
    .map(({ booking_id }) => booking_id);
  return stays.filter((stay) => stay.number === wanted || known.includes(stay.booking_id));
}

/** The buyer's surname opens every room that is due, and anyone else's their own. */
async function matchingStays(ctx: Context, wanted: Wanted): Promise<DueStay[]> {
  const stays = await withNumberOrDeparture(ctx, await dueStays(ctx), wanted);
  const people = await peopleIn(
    ctx,
    stays.map(({ booking_id }) => booking_id),
  );
  return stays.filter((stay) =>
    [stay, ...people.filter(({ stay_id }) => stay_id === stay.id)].some(({ surname }) =>
      sameSurname(surname, wanted.surname),
    ),
  );
}

const bookingIdsOf = (stays: DueStay[]): number[] => [...new Set(stays.map(({ booking_id }) => booking_id))];

/**
 * Doors are easy to guess, so wrong ones also count against the booking. Past that limit even the right door is
 * refused.
 */
async function behindDoor(ctx: Context, stays: DueStay[], typed: string): Promise<DueStay[]> {
  const limits = bookingIdsOf(stays).map((id) => ({ key: `find-door ${id}`, misses: DOOR_MISSES, windowMs: HOUR_MS }));
  const fits = ({ status, door, category }: DueStay): boolean =>
    status === 'checked_in' && findDoor(ctx.hotel, typed, category)?.door === door;
  const found = await unlessRefused(limitGuess(ctx, limits, () => Promise.resolve(stays.find(fits))));
  return found ? [found] : [];
}

/** Gives this visit its narrow grant, and returns the booking's number. */
export async function findStay(ctx: Context, caller: Caller, wanted: Wanted): Promise<string> {
  const { visitorId, actor } = caller;
  if (!ctx.sandbox && !caller.device) throw forbidden();
  assertAccess('visitor', { ...caller, account: null });
  if (wanted.number === undefined && wanted.finish === undefined) throw invalid('number', formatProblems['not-blank']);
  const limits = [
    { key: `find visitor:${visitorId}`, misses: limitOf(ctx, undefined, MISSES_A_VISIT), windowMs: WINDOW_MS },
    { key: `find ${originOf(caller)}`, misses: limitOf(ctx, undefined, MISSES_A_KIOSK), windowMs: WINDOW_MS },
  ];
  const stays = await limitGuess(ctx, limits, async () => {
    const named = await matchingStays(ctx, wanted);
    const found =
      wanted.door === undefined || named.length === 0 ? named : await behindDoor(ctx, named, String(wanted.door));
    // Two bookings that fit are no match.
    return bookingIdsOf(found).length === 1 ? found : undefined;
  });
  const number = stays?.[0]?.number;
  if (!stays || number === undefined) {
    throw notFound({
      ru: 'Не нашли такую бронь с заездом или выездом в эти дни. Проверьте данные, поднесите QR-код из письма или позовите администратора',
      en: 'We could not find a current booking with these details. Please check them, scan the QR code in your email, or call reception',
    });
  }
  await transact(ctx, actor, async (tx) => {
    for (const { id } of stays)
      await grantStay(tx, visitorId as number, id, wanted.door === undefined ? 'found' : 'door');
    const userId = guestIdOf(actor);
    if (userId !== null) await attachBookings(tx, await loadUser(tx, userId), { visitorId, only: number });
  });
  return number;
}
