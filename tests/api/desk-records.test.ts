import { expect, test } from 'vitest';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { payOnline } from '../support/payments';

const ARRIVAL_DAY = { now: '2027-06-10T12:00:00Z' };

onBothDatabases("the desk's records", (open) => {
  test("correcting a desk booking's phone moves it from a stranger's account to the guest's", async () => {
    const hotel = await open();
    const [stranger, anna, staff] = [await hotel.guest('+79001112234'), await hotel.guest(), await hotel.staff()];
    const page = bookingPage(staff, (await book(staff, { guest: { ...ANNA, phone: '+79001112234' } })).number_booking);
    expect((await page.read()).user_id).toBe(stranger.userId);
    expect((await page.act('POST /desk/booking/contact', { phone: ANNA.phone })).user_id).toBe(anna.userId);
    expect(await stranger.call('GET /booking/list')).toEqual([]);
  });

  test('an imported guest in the house holds the door, and one without a door is given one', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const load = (...rows: string[]) =>
      importBookings(
        hotel.ctx,
        Buffer.from(['Number,Status,Arrival,Departure,Category,Total,Door', ...rows].join('\n')),
      );
    await load(
      'A-1,checked_in,2027-06-08,2027-06-12,double,40000,101',
      'A-2,checked_in,2027-06-09,2027-06-12,double,30000,',
      'A-3,checked_out,2027-06-06,2027-06-08,double,20000,101',
    );
    await expect(load('A-4,checked_in,2027-06-10,2027-06-11,double,10000,101')).rejects.toThrow('Room 101 is taken');

    const staff = await hotel.staff();
    const { bookings } = await staff.call('GET /desk/search', { q: 'A-2' });
    await bookingPage(staff, bookings[0]!.number_booking).act('POST /desk/booking/move', { position: 0, door: '102' });
    const [double] = await staff.call('GET /desk/chart', { start: '2027-06-05', finish: '2027-06-15' });
    expect(double?.doors.map(({ bars }) => bars.map(({ start, kind }) => `${kind} ${start}`))).toEqual([
      ['checked_out 2027-06-06', 'checked_in 2027-06-08'],
      ['checked_in 2027-06-10'],
      [],
    ]);
    expect((await staff.call('GET /desk/today')).unpaid).toMatchObject([{ status: 'checked_out', due: 2_000_000 }]);
  });

  test('check-out sends the closing receipt, and erasing the guest then leaves only who did what', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
    const { number_booking } = await book(visitor, { payment: 'online' });
    await payOnline(visitor, number_booking);
    const page = bookingPage(staff, number_booking);
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await page.act('POST /desk/booking/note', { text: 'Allergic to nuts' });
    await page.act('POST /desk/booking/contact', { email: 'secret@example.com' });
    await page.act('POST /desk/booking/check-out');
    await hotel.drain();
    const sent = await hotel.ctx.db
      .selectFrom('sandbox_operations')
      .select('amount')
      .where('kind', '=', 'receipt')
      .execute();
    expect(sent).toEqual([{ amount: 2_000_000 }]);

    await staff.call('POST /desk/erasure', { number_booking });
    const erased = await page.read();
    expect(JSON.stringify([erased, await staff.call('GET /desk/alerts')])).not.toMatch(/nuts|secret|anna@|Примерова/);
    expect(erased.history).toContainEqual(expect.objectContaining({ staff: 'reception', text: 'Corrected: email' }));
  });
});
