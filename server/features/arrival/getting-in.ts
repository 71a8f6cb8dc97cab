import type { ArrivalRoom } from '@contract/api/arrival';
import { formatDay, instantAt, MINUTE_MS, type TimeOfDay, wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { presentOutcome } from '../../domain/bookings/present';
import { assertStatus, priceChanged } from '../../domain/bookings/status';
import { assertProven, type OpenedRoom } from '../../domain/bookings/stay-access';
import { loadBooking } from '../../domain/bookings/stored';
import { billOf, guestDueOf } from '../../domain/folios/bill';
import { ofBooking } from '../../domain/folios/folios';
import { doorKeyOf } from '../../domain/keys/codes';
import { admit, isInLobby, isTimeToCheckIn, needsReception } from '../../domain/register/admit';
import { arrivalOf, noteArrival } from '../../domain/register/contacts';
import { registrationOf } from '../../domain/register/registrations';
import { makeOwnChange, weighOwnChange } from '../../domain/stays/own-changes';
import { giveReadyDoor, readyLodging } from '../../domain/stays/ready-door';
import { today } from '../../hotel/lookup';
import { type Actor, staffIdOf } from '../../platform/base/actor';
import { Refusal, unlessRefused } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { adoptIfProven } from './registering';

/** How long an offer of an early check-in stands. */
const OFFER_MINUTES = 15;

/** The booking's own total may be a company's or a group's, and is not the guest's to see. */
async function owedWith(ctx: Context, { booking }: OpenedRoom, price: Kopecks): Promise<Kopecks> {
  return guestDueOf(await billOf(ctx, ofBooking(booking.id))) + price;
}

/** Only for a room that the guest could walk into now. */
export async function earlyOffer(
  ctx: Context,
  actor: Actor,
  room: OpenedRoom,
  language: Language,
): Promise<ArrivalRoom['early']> {
  const { booking, stay } = room;
  if (needsReception(ctx, stay) || !(await readyLodging(ctx, booking, stay.position))) return null;
  const { time } = wallClock(ctx.now(), ctx.hotel.timezone);
  const weighed = await unlessRefused(
    weighOwnChange(ctx, actor, booking, { position: stay.position, early: { time } }),
  );
  if (!weighed) return null;
  const { price } = weighed;
  return { time, price, total: await owedWith(ctx, room, price), outcome: presentOutcome(weighed, language) };
}

export async function buyEarly(tx: Tx, room: OpenedRoom, time: TimeOfDay, total: Kopecks): Promise<void> {
  const { booking, stay } = room;
  assertProven(room);
  const ageMs = tx.now() - instantAt(stay.start, time, tx.hotel.timezone);
  const isOn = ageMs >= 0 && ageMs <= OFFER_MINUTES * MINUTE_MS && !isTimeToCheckIn(tx, stay);
  // The door is taken first, so that what is paid for cannot go to the next kiosk meanwhile.
  if (!isOn || !(await giveReadyDoor(tx, booking, stay.position))) {
    throw new Refusal(409, 'offer_gone', {
      ru: 'Это предложение уже не действует. Посмотрите, что доступно сейчас',
      en: 'This offer is no longer available. Please see the current options',
    });
  }
  const [assigned, change] = [await loadBooking(tx, booking.id), { position: stay.position, early: { time } }];
  const { price, sale } = await weighOwnChange(tx, tx.actor, assigned, change);
  const owed = await owedWith(tx, room, price);
  if (owed !== total) throw priceChanged(owed);
  await makeOwnChange(tx, assigned, change, sale.total);
}

/** The guest says that they are here. From now on the server lets them in as soon as it can, with or without a kiosk. */
export async function arrive(tx: Tx, caller: Caller, room: OpenedRoom, language: Language): Promise<void> {
  const { booking, stay } = room;
  assertProven(room);
  if (stay.status === 'checked_in') return;
  assertStatus(stay, ['confirmed']);
  if (today(tx) < stay.start) {
    throw new Refusal(409, 'too_early', {
      ru: `Заезд назначен на ${formatDay(stay.start, 'ru')}`,
      en: `Arrival is on ${formatDay(stay.start, 'en')}`,
    });
  }
  const registration = await registrationOf(tx, stay.id, caller.visitorId);
  if (!registration?.signed_at)
    throw new Refusal(409, 'not_registered', {
      ru: 'Сначала заполните и подпишите анкету',
      en: 'Please complete and sign the registration first',
    });
  await adoptIfProven(tx, caller, room);
  if (!isInLobby(tx, stay, await arrivalOf(tx, stay.id)))
    await noteArrival(tx, stay.id, { arrived_at: tx.now(), is_waiting: 0, language });
  await admit(tx, booking.id, stay.id);
}

/** Staff can open any booking, so their look is audited as it is at the desk. */
export async function codeFor(ctx: Context, actor: Actor, room: OpenedRoom): Promise<string> {
  const { booking, stay } = room;
  assertProven(room);
  assertStatus(stay, ['checked_in']);
  const key = await doorKeyOf(ctx, stay);
  if (key.state !== 'ready')
    throw new Refusal(409, 'no_code', { ru: 'Кода для этой двери пока нет', en: 'This door has no code yet' });
  if (staffIdOf(actor) !== null) {
    await transact(ctx, actor, (tx) =>
      recordAction(tx, 'key.shown', { door: stay.door ?? '' }, { bookingId: booking.id }),
    );
  }
  return key.code;
}
