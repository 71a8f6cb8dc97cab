import type { ArrivalRoom } from '@contract/api/arrival';
import { formatDay, instantAt, MINUTE_MS, type TimeOfDay, wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { presentOutcome } from '../../domain/bookings/present';
import { assertStatus } from '../../domain/bookings/status';
import { assertProven, type OpenedRoom } from '../../domain/bookings/stay-access';
import { loadBooking } from '../../domain/bookings/stored';
import { doorKeyOf } from '../../domain/keys/codes';
import { admit, isInLobby, isTimeToCheckIn, needsReception } from '../../domain/register/admit';
import { arrivalOf, noteArrival } from '../../domain/register/contacts';
import { adoptDraft, registrationOf } from '../../domain/register/registrations';
import { makeOwnChange, weighOwnChange } from '../../domain/stays/own-changes';
import { giveReadyDoor, readyLodging } from '../../domain/stays/ready-door';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { Refusal, unlessRefused } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';

/** How long an offer of an early check-in stands. */
const OFFER_MINUTES = 15;

/** Only for a room that the guest could walk into now. */
export async function earlyOffer(
  ctx: Context,
  actor: Actor,
  { booking, stay }: OpenedRoom,
  language: Language,
): Promise<ArrivalRoom['early']> {
  if (needsReception(ctx, stay) || !(await readyLodging(ctx, booking, stay.position))) return null;
  const { time } = wallClock(ctx.now(), ctx.hotel.timezone);
  const weighed = await unlessRefused(
    weighOwnChange(ctx, actor, booking, { position: stay.position, early: { time } }),
  );
  if (!weighed) return null;
  const { total } = weighed.sale;
  return { time, total, price: total - booking.sale.total, outcome: presentOutcome(weighed, language) };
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
      en: 'This offer no longer stands. See what is on offer now',
    });
  }
  await makeOwnChange(tx, await loadBooking(tx, booking.id), { position: stay.position, early: { time } }, total);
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
      en: 'First fill in and sign the registration',
    });
  await adoptDraft(tx, booking, registration);
  if (!isInLobby(tx, stay, await arrivalOf(tx, stay.id)))
    await noteArrival(tx, stay.id, { arrived_at: tx.now(), is_waiting: 0, language });
  await admit(tx, booking.id, stay.id);
}

export async function codeFor(ctx: Context, room: OpenedRoom): Promise<string> {
  assertProven(room);
  assertStatus(room.stay, ['checked_in']);
  const key = await doorKeyOf(ctx, room.stay);
  if (key.state === 'ready') return key.code;
  throw new Refusal(409, 'no_code', { ru: 'Кода для этой двери пока нет', en: 'This door has no code yet' });
}
