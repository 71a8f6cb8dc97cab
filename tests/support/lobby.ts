import { checkingIn, confirmAtDesk, FOREIGNER, MOTHER } from './arrivals';
import { book, DOUBLE } from './bookings';
import type { TestHotel } from './hotel';
import { payOnline } from './payments';

/** Books stays in the demo hotel on 20 May. The function that it returns, called the next morning, leaves one at each step of a check-in. */
export async function expectArrivals(hotel: TestHotel) {
  const arriving = await hotel.visitor();
  const stay = async (category: string, start = '2027-05-20', buyer = arriving) => {
    const { number_booking } = await book(buyer, { start, finish: '2027-05-23', rooms: [{ ...DOUBLE, category }] });
    return checkingIn(arriving, number_booking);
  };
  const stays = {
    people: await stay('double'),
    pay: await stay('double'),
    proof: await stay('double', '2027-05-20', await hotel.visitor()),
    early: await stay('double', '2027-05-21'),
    waiting: await stay('double', '2027-05-21'),
    document: await stay('studio'),
    key: await stay('studio'),
    ahead: await stay('double', '2027-05-22'),
  };
  return async () => {
    const { people, proof, waiting, document, key } = stays;
    await arriving.call('POST /arrival/find', { number: proof.byRoom.number_booking, surname: 'Primerova' });
    await arriving.call('POST /arrival/person', { ...people.byRoom, place: 0, person: MOTHER });
    for (const each of Object.values(stays)) if (each !== people) await each.register(MOTHER, FOREIGNER);
    for (const { byRoom } of [proof, waiting, document, key]) await payOnline(arriving, byRoom.number_booking);
    await key.arrive();
    await confirmAtDesk(hotel);
    for (const each of [waiting, document]) await each.arrive();
    await proof.ask();
    return { arriving, atStep: (step: keyof typeof stays) => stays[step].byRoom.number_booking };
  };
}
