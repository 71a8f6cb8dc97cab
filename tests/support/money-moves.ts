import fc from 'fast-check';
import { expect } from 'vitest';
import { addDays, MINUTE_MS } from '@contract/dates';
import type { OpenHotel } from './api';
import { bookingRequest } from './bookings';
import type { Client } from './client';
import { bookingPage } from './desk';
import { givePoints } from './discounts';
import { MASSAGE, order, SHOPS } from './orders';
import { COMPANY, SELLER } from './payments';
import { openShop } from './yookassa';

export const ROOMS = { double: 4, single: 2 };
export const POINTS = 3000;
const SETTINGS = {
  categories: [
    { id: 'double', rooms: ROOMS.double, adults: 2, price: 10_000.01 },
    { id: 'single', rooms: ROOMS.single, adults: 1, price: 3333.33 },
  ],
  tariffs: [{ id: 'standard' }, { id: 'strict', penaltyPercent: 33.3, freeCancelHours: 8760, meal: 'breakfast' }],
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 777.77 }],
  promoCodes: [{ code: 'SEVEN', percent: 7, maxUses: 2 }],
  booking: { russianCancellationRule: false },
  spa: SHOPS.spa,
  ...SELLER,
  taxes: { vat: { lodging: 0, services: 22 } },
  requestsPerMinute: 1_000_000,
};

const pick = fc.nat(2);
const weighted = <Fields extends object>(
  weight: number,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => ({ weight, arbitrary: fc.record(fields) });
const either = fc.constantFrom;

export const anyMove = fc.oneof(
  weighted(6, {
    do: either('book'),
    guest: fc.nat(1),
    day: fc.nat(3),
    nights: fc.integer({ min: 1, max: 3 }),
    categories: fc.array(either('double', 'single'), { minLength: 1, maxLength: 2 }),
    tariff: either('standard', 'strict'),
    payment: either('online', 'online', 'hotel', 'invoice'),
    points: either(0, 1700),
    promo: either(undefined, 'SEVEN'),
  }),
  weighted(4, { do: either('pay', 'pay twice', 'start paying'), pick }),
  weighted(2, { do: either('bank approves', 'bank approves', 'bank declines'), pick }),
  weighted(5, { do: either('change', 'pay, change and pay'), pick, by: either(-1, 1, 2) }),
  weighted(2, { do: either('cancel', 'cancel a room'), pick }),
  weighted(2, { do: either('expire') }),
  weighted(1, { do: either('webhooks'), order: fc.array(fc.nat(), { maxLength: 5 }) }),
  weighted(1, { do: either('lose a reply'), call: either('POST /refunds', 'GET /payments') }),
  weighted(2, { do: either('order'), guest: fc.nat(1), day: fc.nat(9), pays: either(true, true, false) }),
  weighted(3, { do: either('cancel an order'), pick }),
  weighted(5, {
    do: either('desk takes', 'desk takes', 'desk returns'),
    pick,
    method: either('cash', 'transfer'),
    share: either(1, 3),
  }),
  weighted(3, { do: either('charge', 'charge beside a company', 'void'), pick }),
  weighted(2, { do: either('bank refuses refunds', 'bank refuses refunds', 'desk sends refunds again') }),
  weighted(1, { do: either('edit taxes'), lodging: either(0, 22), services: either(5, 22), tourist: either(1, 2) }),
);
export type Move = typeof anyMove extends fc.Arbitrary<infer Value> ? Value : never;

const recent = <Item>(items: Item[], back: number) => items.at(-1 - (back % items.length));

/** A refusal is a fair answer to a random request; a failure is not. */
async function ask(client: Client, call: string, input: object) {
  const { status, data, error } = await client.send(call, input);
  expect(status, error?.message).toBeLessThan(500);
  return data as { total: number; price: { total: number }; number_booking: string; order: string } | undefined;
}

/** A live hotel with two guests, and a count of the desk's cash that is kept apart from the server's books. */
export async function openGame(open: OpenHotel) {
  const { hotel, shop, notify } = await openShop(open, { settings: SETTINGS });
  const guests = [await hotel.guest(), await hotel.guest('+79001112244')];
  for (const guest of guests) await givePoints(hotel, guest, POINTS);
  const bookings: { guest: Client; number: string; isInvoiced: boolean; atDesk: number }[] = [];
  const orders: { guest: Client; id: number; payments: typeof shop.payments }[] = [];

  async function pay(guest: Client, subject: object, methods: string[], finishes = true) {
    const started = await Promise.all(methods.map((method) => ask(guest, 'POST /booking/pay', { ...subject, method })));
    const payments = started.flatMap((payment) => (payment && finishes ? [shop.paymentFor(payment)] : []));
    for (const payment of payments) shop.settle(payment);
    await Promise.all([...payments, ...payments].map((payment) => notify(payment)));
    return payments;
  }

  async function onBooking(move: Move, target: (typeof bookings)[number]): Promise<unknown> {
    const { guest, number } = target;
    const number_booking = number;
    const desk = async () => {
      const staff = await hotel.staff();
      const { booking, bill } = await bookingPage(staff, number).read();
      return {
        bill,
        send: (call: string, input: object) => ask(staff, call, { number_booking, version: booking.version, ...input }),
      };
    };
    switch (move.do) {
      case 'cancel':
        return ask(guest, 'POST /booking/cancelbooking', { number_booking });
      case 'cancel a room':
        return ask(guest, 'POST /booking/cancelbooking', { number_booking, room: 0 });
      case 'pay, change and pay':
        await pay(guest, { number }, ['sbp']);
        await onBooking({ ...move, do: 'change' }, target);
        return pay(guest, { number }, ['sbp']);
      case 'change': {
        const finish = addDays((await guest.call('POST /booking/mybooking', { number_booking })).finish, move.by);
        const quote = await ask(guest, 'POST /booking/mypricebooking', { number_booking, finish });
        return ask(guest, 'POST /booking/changebooking', {
          number_booking,
          changed: { finish },
          total: quote?.price.total ?? 0,
        });
      }
      case 'desk takes':
      case 'desk returns': {
        const { bill, send } = await desk();
        const takes = move.do === 'desk takes';
        const amount = Math.ceil((takes ? bill.due : bill.refund_due) / move.share);
        const isDone = await send(`POST /desk/bill/${takes ? 'payment' : 'refund'}`, { amount, method: move.method });
        if (isDone) target.atDesk += takes ? amount : -amount;
        return;
      }
      case 'charge':
        return (await desk()).send('POST /desk/bill/charge', { title: 'Minibar', amount: 45_045, reason: 'Water' });
      case 'void': {
        const { bill, send } = await desk();
        return send('POST /desk/bill/void', { charge_id: bill.charges.at(-1)?.id ?? 1, reason: 'Not theirs' });
      }
      default:
        return pay(guest, { number }, move.do === 'pay twice' ? ['card', 'sbp'] : ['sbp'], move.do !== 'start paying');
    }
  }

  async function act(move: Move): Promise<unknown> {
    switch (move.do) {
      case 'book': {
        const [guest, start] = [guests[move.guest]!, addDays('2027-06-10', move.day)];
        const rooms = move.categories.map((category) => ({ category, tariff: move.tariff, adults: 1 }));
        const { payment, points, promo } = move;
        const company = payment === 'invoice' ? COMPANY : undefined;
        const request = bookingRequest({
          start,
          finish: addDays(start, move.nights),
          rooms,
          payment,
          points,
          promo,
          company,
        });
        const quote = await ask(guest, 'POST /booking/quote', request);
        const booking = await ask(guest, 'POST /booking/newbooking', { ...request, total: quote?.total ?? 0 });
        return (
          booking &&
          bookings.push({ guest, number: booking.number_booking, isInvoiced: payment === 'invoice', atDesk: 0 })
        );
      }
      case 'order': {
        const guest = guests[move.guest]!;
        const time = `${9 + (orders.length % 11)}:00`.padStart(5, '0');
        const { id } = await order(guest, MASSAGE, { date: addDays('2027-06-15', move.day), time, payment: 'online' });
        return orders.push({
          guest,
          id,
          payments: move.pays ? await pay(guest, { number: id, kind: 'order' }, ['card']) : [],
        });
      }
      case 'cancel an order': {
        const target = recent(orders, move.pick);
        return target && ask(target.guest, 'POST /orders/cancel', { id: target.id });
      }
      case 'charge beside a company': {
        const target = bookings.findLast(({ isInvoiced }) => isInvoiced);
        return target && onBooking({ ...move, do: 'charge' }, target);
      }
      case 'expire':
        return hotel.advance(31 * MINUTE_MS);
      case 'lose a reply':
        return shop.fail(move.call, { lose: 500 });
      case 'webhooks': {
        const things = [...shop.payments, ...shop.refunds];
        return Promise.all(things.length > 0 ? move.order.map((index) => notify(recent(things, index)!)) : []);
      }
      case 'bank approves':
      case 'bank declines': {
        const payment = recent(
          shop.payments.filter(({ status }) => status === 'pending'),
          move.pick,
        );
        return payment && shop.settle(payment, move.do === 'bank declines' ? 'general_decline' : undefined);
      }
      case 'bank refuses refunds':
        return (shop.refundStatus = 'canceled');
      case 'desk sends refunds again': {
        shop.refundStatus = 'succeeded';
        const staff = await hotel.staff();
        for (const { kind, id } of await staff.call('GET /desk/money/alerts')) {
          if (kind === 'refund_failed') await ask(staff, 'POST /desk/money/resolve', { kind, id });
        }
        return;
      }
      case 'edit taxes': {
        const { lodging, services, tourist } = move;
        return hotel.start({ ...SETTINGS, taxes: { vat: { lodging, services }, touristTax: { percent: tourist } } });
      }
      default: {
        const target = recent(bookings, move.pick);
        return target && onBooking(move, target);
      }
    }
  }

  /** Makes the move, and gives every poll and retry its turn. */
  async function play(move: Move) {
    await act(move);
    do {
      const tasks = await hotel.ctx.db.selectFrom('outbox').select('run_at').execute();
      hotel.advance(Math.max(MINUTE_MS, ...tasks.map(({ run_at }) => run_at - hotel.now())));
      await hotel.drain();
    } while (await hotel.ctx.db.selectFrom('outbox').select('id').where('failures', '>', 0).executeTakeFirst());
  }

  return { hotel, shop, guests, bookings, orders, play };
}
