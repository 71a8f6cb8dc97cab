import { book, DOUBLE } from './bookings';
import { GuestChat, replyFromDesk } from './chat';
import type { TestHotel } from './hotel';
import { enrolKiosk } from './kiosks';
import { expectArrivals } from './lobby';
import { DINNER, MASSAGE, order } from './orders';
import { payAtDesk, payOnline } from './payments';
import { checkIn, checkOut } from './stays';

/** What guests typed. It is theirs, and so is never translated. */
export const GUEST_TEXTS = {
  question: 'Добрый день! Можно ли приехать пораньше?',
  answer: 'Добрый день! Конечно, номер будет готов к полудню.',
  comment: 'Прекрасный вид на озеро и очень тихо.',
};

/** Gives the demo hotel, opened on 20 May 2027, a past and a present, so that no screen is empty. */
export async function liveIn(hotel: TestHotel) {
  const fillLobby = await expectArrivals(hotel);
  const studio = [{ ...DOUBLE, category: 'studio' }];
  const past = await book(await hotel.guest(), { start: '2027-05-20', finish: '2027-05-21', rooms: studio });
  await payOnline(await hotel.guest(), past.number_booking);
  await hotel.drain();
  await checkIn(hotel, past.number_booking);
  await checkOut(hotel, past.number_booking);
  const present = await book(await hotel.guest(), { start: '2027-05-21', finish: '2027-05-24' });
  await checkIn(hotel, present.number_booking);

  const [guest, visitor, admin] = [await hotel.guest(), await hotel.visitor(), await hotel.staff('admin')];
  const future = await book(guest, { rooms: [{ ...DOUBLE, category: 'suite', tariff: 'breakfast' }] });
  const confirmed = await book(visitor, { rooms: studio, extras: [{ id: 'parking', quantity: 1 }] });
  const held = await book(visitor, { start: '2027-07-02', finish: '2027-07-04', payment: 'online' });
  await order(guest, MASSAGE, { date: '2027-05-22' });
  await order(guest, DINNER, { date: '2027-05-21', time: '19:00' });
  await (await GuestChat.begin(hotel, visitor)).say(GUEST_TEXTS.question);
  await replyFromDesk(hotel, admin, GUEST_TEXTS.answer);
  await visitor.call('POST /feedback/send', { reception: 'excellent', spa: 'good', comment: GUEST_TEXTS.comment });
  await payAtDesk(hotel, present.number_booking, 1_000_000);
  await enrolKiosk(hotel, '1');
  const lobby = await fillLobby();
  await hotel.drain();
  const numbers = { past, present, future, confirmed, held };
  return { guest, visitor, admin, ...lobby, number: (name: keyof typeof numbers) => numbers[name].number_booking };
}

export type LivedIn = Awaited<ReturnType<typeof liveIn>>;
export const LIVED_IN_START = '2027-05-20T09:00:00Z';
