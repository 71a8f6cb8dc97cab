import type { Input } from '@contract/api';
import type { StayOffers } from '@contract/api/departure';
import { addDays, type Day, minutesOf, nightsOf, type TimeOfDay, wallClock } from '@contract/dates';
import { formatMoney, type Kopecks } from '@contract/money';
import { assertStatus } from '../../domain/bookings/status';
import { assertProven, type OpenedRoom } from '../../domain/bookings/stay-access';
import type { RoomStay } from '../../domain/bookings/stored';
import { makeOwnChange, notOnOffer, type OwnChange, weighOwnChange } from '../../domain/stays/own-changes';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { invalid, Refusal, unlessRefused } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

/** Nothing is paid ahead, so a guest adds no more than a week at a time. */
const MOST_NIGHTS = 7;
const HOURS_LATER = [2, 4, 6, 8];

function assertMayStayOn(room: OpenedRoom): void {
  assertProven(room);
  assertStatus(room.stay, ['checked_in']);
}

function lateTimes(ctx: Context, { finish, check_out }: RoomStay): TimeOfDay[] {
  const { day, time } = wallClock(ctx.now(), ctx.hotel.timezone);
  const from = Math.floor(minutesOf(day === finish && time > check_out ? time : check_out) / 60);
  return HOURS_LATER.map((hours) => from + hours)
    .filter((hour) => hour < 24)
    .map((hour) => `${String(hour).padStart(2, '0')}:00`);
}

/** A guest who has overstayed pays for those nights too. */
function laterDays(ctx: Context, { finish }: RoomStay): Day[] {
  const first = finish < today(ctx) ? today(ctx) : addDays(finish, 1);
  return nightsOf(first, addDays(first, MOST_NIGHTS));
}

export async function offersFor(ctx: Context, actor: Actor, room: OpenedRoom): Promise<StayOffers> {
  assertMayStayOn(room);
  const { booking, stay } = room;
  const { position } = stay;
  const priceOf = async (change: Omit<OwnChange, 'position'>): Promise<Kopecks | undefined> =>
    (await unlessRefused(weighOwnChange(ctx, actor, booking, { position, ...change })))?.price;

  const offers: StayOffers = {
    late: [],
    nights: [],
    has_late: booking.sale.rooms.some((sold) => sold.position === position && sold.late),
  };
  for (const time of lateTimes(ctx, stay)) {
    const price = await priceOf({ late: { time } });
    if (price !== undefined) offers.late.push({ time, price });
  }
  for (const finish of laterDays(ctx, stay)) {
    const price = await priceOf({ finish });
    if (price !== undefined) offers.nights.push({ finish, price });
  }
  return offers;
}

/** The guest agrees to a `price`, since the booking's total may be a company's or a group's and is not theirs to see. */
export async function stayOn(
  tx: Tx,
  room: OpenedRoom,
  { time, finish, price }: Input<'POST /departure/extend'>,
): Promise<void> {
  assertMayStayOn(room);
  const { booking, stay } = room;
  if ((time === undefined) === (finish === undefined))
    throw invalid('finish', { ru: 'нужно одно из двух: finish или time', en: 'give one of finish and time' });
  if (finish !== undefined && !laterDays(tx, stay).includes(finish)) throw notOnOffer();

  const change = { position: stay.position, finish, late: time === undefined ? undefined : { time } };
  const weighed = await weighOwnChange(tx, tx.actor, booking, change);
  if (weighed.price !== price) {
    const text = {
      ru: `Цена изменилась: теперь ${formatMoney(weighed.price, 'ru')}. Проверьте и подтвердите ещё раз`,
      en: `The price has changed: it is now ${formatMoney(weighed.price, 'en')}. Check it and confirm again`,
    };
    throw new Refusal(409, 'price_changed', text, 'price', { price: weighed.price });
  }
  await makeOwnChange(tx, booking, change, weighed.sale.total);
}
