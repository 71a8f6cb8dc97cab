import { ANNA, book } from './bookings';
import { GuestChat, PNG, replyFromDesk } from './chat';
import type { TestHotel } from './hotel';
import { enrolKiosk } from './kiosks';
import { MASSAGE, order, SHOPS } from './orders';
import { COMPANY, payOnline, saveCard } from './payments';
import { CITIZEN, FOREIGNER, registrationPage, SIGNATURE } from './register';
import { signInByCall } from './sign-in';
import { checkIn, checkOut } from './stays';

export const HISTORY_SETTINGS = { ...SHOPS, promoCodes: [{ code: 'SUMMER', percent: 10 }] };
export const BORIS = { name: 'Борис', surname: 'Образцов', phone: '+79004445566', email: 'boris@example.com' };

/** Anna uses every part of the hotel, and people write her details wherever text is allowed. Boris is still to come. */
export async function makeHistory(hotel: TestHotel) {
  const about = Object.values(ANNA).join(' ');
  const visitor = await hotel.visitor();
  const cancelled = await book(visitor, {
    start: '2027-07-01',
    finish: '2027-07-02',
    wishes: about,
    payment: 'invoice',
    company: COMPANY,
  });
  await registrationPage(await hotel.staff(), cancelled.number_booking).add(CITIZEN);
  await visitor.call('POST /booking/cancelbooking', { number_booking: cancelled.number_booking });
  await visitor.call('POST /promo/notification', { email: ANNA.email, consent: true });
  const unsigned = await GuestChat.begin(hotel, visitor);
  await unsigned.say(about);
  await unsigned.call('updateuserdata', { ...ANNA, consent: '1' });
  const kiosk = (await enrolKiosk(hotel)).with((await hotel.visitor()).headers);
  await kiosk.call('POST /kiosk/call', { step: 'details', draft: { guest: ANNA } });

  const anna = await signInByCall(await hotel.visitor(), ANNA.phone);
  await anna.call('PUT /user/updateuser', { ...ANNA, fathername: 'Игоревна', birthday: '1990-01-02' });
  await saveCard(anna);
  const { number_booking } = await book(anna, { wishes: about, payment: 'online', promo: 'SUMMER' });
  await payOnline(anna, number_booking);
  await (
    await GuestChat.begin(hotel, anna)
  ).say(about, [new File([PNG], `${ANNA.surname}.png`, { type: 'image/png' })]);
  await replyFromDesk(hotel, await hotel.staff(), about);
  await anna.call('POST /feedback/send', { spa: 'good', comment: about });
  await hotel.drain();

  const room = { number_booking, position: 0 };
  for (const [place, person] of [CITIZEN, FOREIGNER].entries())
    await anna.call('POST /arrival/person', { ...room, place, person });
  await anna.call('POST /arrival/sign', { ...room, rules: true, consent: true, signature: SIGNATURE });
  await anna.call('POST /arrival/contact', { ...room, phone: ANNA.phone, email: ANNA.email });
  await checkIn(hotel, number_booking);
  const massage = await order(anna, MASSAGE, { date: '2027-06-11', comment: about, payment: 'online' });
  await payOnline(anna, massage.id, 'order');
  await anna.call('POST /orders/cancel', { id: massage.id });
  const staff = await hotel.staff();
  const seen = async () => ({
    number_booking,
    version: (await staff.call('GET /desk/booking', { number_booking })).booking.version,
  });
  await staff.call('POST /desk/booking/note', { number_booking, text: about });
  await staff.call('POST /desk/bill/charge', { ...(await seen()), title: 'Minibar', amount: 50_000, reason: about });
  await staff.call('POST /desk/bill/payment', { ...(await seen()), amount: 50_000, method: 'cash', note: about });
  const { id: userId } = await anna.call('GET /user/info');
  const { version } = await staff.call('GET /desk/guest', { user_id: userId });
  await staff.call('POST /desk/guest/points', { user_id: userId, version, amount: 100, reason: about });
  await checkOut(hotel, number_booking);

  const boris = await hotel.guest(BORIS.phone, BORIS);
  const coming = await book(boris, { guest: BORIS, start: '2027-06-12', finish: '2027-06-14' });
  await hotel.drain();
  return {
    anna,
    userId,
    boris,
    stayed: number_booking,
    cancelled: cancelled.number_booking,
    coming: coming.number_booking,
  };
}
