import fc from 'fast-check';
import { addDays, DAY_MS, daysBetween, MINUTE_MS } from '@contract/dates';
import type { Write } from '../../server/domain/link/tables';
import { today } from '../../server/hotel/lookup';
import { checkInRefusal, roomRefusal } from '../../server/providers/pms/pretend-rules';
import type { Linked } from './link';
import { answer } from './payments';
import { dueOf, type Reservation, roomIdOf } from './travelline';

export const DOORS = ['101', '102', '103', '104', '105', '106'];

const WEIGHTS = {
  'there: book': 3,
  'there: add a room': 1,
  'there: change the dates': 2,
  'there: cancel or restore': 1,
  'there: pay': 2,
  'there: assign': 2,
  'there: step': 2,
  'here: assign or move': 2,
  'here: step': 5,
  'here: undo': 2,
  'here: pay': 6,
  'here: pay online': 2,
  'here: void': 2,
  outage: 2,
  'spoil a call': 6,
  restart: 1,
  'a minute': 9,
  'a day': 1,
  'by hand': 1,
};

export const anyLinkMove = fc.record({
  do: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([name, length]) =>
      Array<keyof typeof WEIGHTS>(length).fill(name as keyof typeof WEIGHTS),
    ),
  ),
  pick: fc.noBias(fc.nat(99)),
  door: fc.constantFrom(...DOORS),
  nights: fc.integer({ min: 1, max: 3 }),
  flag: fc.boolean(),
});
export type LinkMove = typeof anyLinkMove extends fc.Arbitrary<infer Move> ? Move : never;
/** Every game begins with a check-in, a payment that is cut off on its way, and one that goes through. */
export const OPENING = (
  [
    'there: book',
    'a minute',
    'a minute',
    'here: step',
    'here: pay',
    'a minute',
    'spoil a call',
    'here: pay',
    'a minute',
  ] as const
).map((name): LinkMove => ({ do: name, pick: 0, door: '101', nights: 1, flag: name !== 'spoil a call' }));

type Stay = Reservation['stays'][number];

const SPOILT_CALLS = ['process-payment', 'process-payment', 'process-payment', 'check-in', '/room', 'check-out', ''];

/** Staff at both desks, who do what each system lets them. */
export class LinkGame {
  /** What guests have paid in TravelLine itself. */
  paidThere = 0;
  /** Staff remember what they have entered there, even if Foyer could not yet see it. */
  private readonly entered = new Set<number>();

  constructor(readonly linked: Linked) {}

  async play(move: LinkMove) {
    const { tl, hotel, pass } = this.linked;
    const all = [...tl.reservations.values()];
    const theirs = all[move.pick % all.length];
    if (move.do === 'there: book' || !theirs) {
      const start = today(hotel.ctx);
      tl.book({ start, finish: addDays(start, move.nights), surname: `Пробнов${'а'.repeat(all.length)}` });
    } else if (move.do.startsWith('there')) tl.change(theirs.number, () => this.there(move, theirs));
    else if (move.do.startsWith('here')) await this.here(move, theirs);
    else if (move.do === 'outage') tl.isAway = !tl.isAway && move.flag;
    else if (move.do === 'spoil a call')
      tl.fail(
        SPOILT_CALLS[move.pick % SPOILT_CALLS.length]!,
        move.flag ? { done: true } : [{ done: false }, 429, 400][move.nights - 1]!,
      );
    else if (move.do === 'restart') await hotel.start();
    else if (move.do === 'by hand') await this.workThroughList();
    else {
      await pass(move.do === 'a day' ? DAY_MS : MINUTE_MS);
      await hotel.drain();
    }
  }

  /** Repeats in TravelLine what the by-hand list says, having first looked whether it is there. */
  async workThroughList() {
    const { tl, hotel, staff, byHand } = this.linked;
    for (const { id, their_number } of await byHand()) {
      const write = await hotel.ctx.db
        .selectFrom('link_writes')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      const ours = await hotel.ctx.db
        .selectFrom('link_stays')
        .innerJoin('room_stays', 'room_stays.id', 'stay_id')
        .select(['their_id', 'status', 'door'])
        .where('stay_id', '=', write.stay_id ?? 0)
        .executeTakeFirst();
      const stay = tl.stays.find((each) => each.id === ours?.their_id);
      if (ours && stay && !this.entered.has(id)) tl.change(their_number, () => this.repeat(write, stay, ours));
      this.entered.add(id);
      const { error } = await staff.send('POST /desk/link/done', { id });
      if (error && error.code !== 'balance_unknown') throw new Error(JSON.stringify(error));
    }
  }

  private repeat({ kind, amount, happened_at }: Write, stay: Stay, ours: { status: string; door: string | null }) {
    const minute = new Date(happened_at + 180 * MINUTE_MS).toISOString().slice(0, 16);
    if (kind === 'payment' || kind === 'refund') {
      if (!stay.payments.some((each) => each.at === minute && each.amount === amount)) stay.paid += amount;
    } else if (kind === 'cancelled_in_house' || stay.status !== 'cancelled')
      Object.assign(stay, { status: ours.status, roomId: ours.door && roomIdOf(ours.door) });
  }

  private there({ do: action, pick, door, nights, flag }: LinkMove, { number, stays }: Reservation) {
    const { tl, hotel } = this.linked;
    const [stay, day] = [stays[pick % stays.length]!, today(hotel.ctx)];
    if (action === 'there: add a room' && stay.finish > day) tl.addStay(number, { start: day, finish: stay.finish });
    if (action === 'there: change the dates' && stay.status !== 'checked_out') {
      const finish = addDays(day, nights);
      if (stay.roomId && roomRefusal({ ...stay, finish }, stay.roomId, tl.stays)) return;
      Object.assign(stay, { finish, total: daysBetween(stay.start, finish) * 1_000_000 });
    }
    if (action === 'there: cancel or restore' && stay.status === 'confirmed')
      Object.assign(stay, { status: 'cancelled', roomId: null });
    else if (action === 'there: cancel or restore' && stay.status === 'cancelled') stay.status = 'confirmed';
    if (action === 'there: pay' && stay.status !== 'cancelled' && dueOf(stay) > 100_001) {
      stay.paid += 100_001;
      this.paidThere += 100_001;
    }
    if (action === 'there: assign' && stay.finish > day && !roomRefusal(stay, roomIdOf(door), tl.stays))
      stay.roomId = roomIdOf(door);
    if (action === 'there: step' && stay.status === 'checked_in') stay.status = flag ? 'checked_out' : 'confirmed';
    else if (action === 'there: step' && !checkInRefusal(stay, tl.stays, day, stay.start)) stay.status = 'checked_in';
  }

  /** Any of it may be refused, but none may fail. */
  private async here({ do: action, pick, door, nights, flag }: LinkMove, theirs: Reservation) {
    const { staff, ours, page } = this.linked;
    const booking = await ours(theirs);
    if (!booking) return;
    const { status, position, door: assigned } = booking.stays[pick % booking.stays.length]!;
    const { bill } = await (await page(theirs)).read();
    const send = async (name: string, fields: object) => {
      const reply = await staff.send(`POST /${name}`, {
        number_booking: booking.number,
        version: booking.version,
        ...fields,
      });
      if (![200, 400, 409].includes(reply.status)) throw new Error(`${name}: ${JSON.stringify(reply.error)}`);
    };
    const positions = [position];
    if (action === 'here: assign or move')
      await send(`desk/booking/${status === 'checked_in' ? 'move' : 'assign'}`, { position, door });
    if (action === 'here: step' && status === 'checked_in')
      await send('desk/booking/check-out', { positions, allow_unpaid: true });
    else if (action === 'here: step') await send('desk/booking/check-in', { positions, doors: [assigned ?? door] });
    if (action === 'here: undo')
      await send(`desk/booking/undo-check-${status === 'checked_out' ? 'out' : 'in'}`, { positions });
    if (action === 'here: pay')
      await send('desk/bill/payment', { amount: flag ? 200_000 : nights * 150_000, method: 'cash' });
    const voidable = bill.payments.findLast(({ can_void }) => can_void);
    if (action === 'here: void' && voidable)
      await send('desk/bill/void-payment', { payment_id: voidable.id, reason: 'Ошибка' });
    if (action === 'here: pay online') {
      const { data } = await staff.send('POST /booking/pay', { number: booking.number });
      if (data) await answer(staff, data as Parameters<typeof answer>[1]);
    }
  }
}
