import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { GuestChat } from '../support/chat';
import { dumpTables } from '../support/database';
import { bookingPage } from '../support/desk';
import { COMPANY, mailTo, payOnline } from '../support/payments';
import { checkIn, checkOut } from '../support/stays';

onBothDatabases('erasing a guest', (open) => {
  test("warns of a debt, and takes the name out of a charge's title and its receipt", async () => {
    const hotel = await open();
    const { number_booking } = await book(await hotel.visitor());
    await checkIn(hotel, number_booking);
    const charge = async (title: string) =>
      bookingPage(await hotel.staff(), number_booking).act('POST /desk/bill/charge', {
        title,
        amount: 300_000,
        reason: 'Asked',
      });
    await charge('Flowers for Примерова');
    await payOnline(await hotel.staff(), number_booking);
    await charge('Wine for Примерова');
    await checkOut(hotel, number_booking);
    await hotel.drain();
    const staff = await hotel.staff();
    expect(await staff.call('POST /desk/erasure/preview', { number_booking })).toMatchObject({
      debt: 300_000,
      obstacle: null,
    });
    await staff.call('POST /desk/erasure', { number_booking });
    // The sandbox provider's books stand for an outside service's.
    const { sandbox_operations: _outside, ...own } = await dumpTables(hotel.ctx.db);
    expect(
      Object.entries(own).flatMap(([table, rows]) => (rows.some((row) => row.includes('Примерова')) ? table : [])),
    ).toEqual([]);
    expect((await bookingPage(staff, number_booking).read()).bill).toMatchObject({ due: 300_000 });
  });

  test('leaves a legal entity on its invoice, less its phone, and takes a sole trader off', async () => {
    const hotel = await open();
    const trader = { ...COMPANY, name: 'ИП Примерова', inn: '000000000184', kpp: undefined };
    const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
    const numbers = [];
    for (const company of [COMPANY, trader]) {
      const { number_booking } = await book(visitor, { payment: 'invoice', company });
      await visitor.call('POST /booking/cancelbooking', { number_booking });
      numbers.push(number_booking);
    }
    await staff.call('POST /desk/erasure', { number_booking: numbers[0] });
    const buyerOf = async (number: string) => (await staff.call('POST /payment/invoice', { number })).company;
    expect(await Promise.all(numbers.map(buyerOf))).toEqual([
      { ...COMPANY, phone: '' },
      { name: '', inn: '', address: '', phone: '' },
    ]);
  });

  test.each(['an account', 'only a chat'])(
    'leaves alone another guest whose email they typed, who has %s',
    async (kind) => {
      const hotel = await open();
      const boris = { name: 'Борис', surname: 'Образцов', email: 'boris@example.com' };
      const other = kind === 'an account' ? await hotel.guest('+79004445566', boris) : await hotel.visitor();
      const chat = await GuestChat.begin(hotel, other);
      await chat.say('Is there parking?');
      await chat.call('updateuserdata', { name: boris.name, email: boris.email, consent: '1' });
      const visitor = await hotel.visitor();
      const { number_booking } = await book(visitor, { guest: { ...ANNA, email: boris.email } });
      await visitor.call('POST /booking/cancelbooking', { number_booking });
      await other.call('POST /promo/notification', { email: boris.email, consent: true });

      await (await hotel.staff()).call('POST /desk/erasure', { number_booking });
      expect((await chat.messages()).map(({ text }) => text)).toContain('Is there parking?');
      expect((await mailTo(hotel, boris.email)).map(({ subject }) => subject)).toEqual([
        'You have subscribed to our offers',
      ]);
    },
  );
});
