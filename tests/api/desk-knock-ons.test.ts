import { expect, test } from 'vitest';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases } from '../support/api';
import { ANNA, book, DOUBLE, SINGLE } from '../support/bookings';
import { bookingPage, freeRooms, sell } from '../support/desk';
import { pointsOf } from '../support/discounts';
import { payAtDesk } from '../support/payments';
import { checkIn, checkOut } from '../support/stays';

const ARRIVAL_DAY = { now: '2027-06-10T12:00:00Z' };

onBothDatabases("what a desk's action means for the rest", (open) => {
  test('a paid upgrade is off sale from the change, and the old room returns with the move', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const staff = await hotel.staff();
    const { number_booking } = await book(await hotel.visitor(), { rooms: [SINGLE] });
    await checkIn(hotel, number_booking);
    const free = () => Promise.all(['single', 'double'].map((id) => freeRooms(staff, id, '2027-06-10', '2027-06-12')));
    const changed = { rooms: [{ ...DOUBLE, adults: 1, position: 0 }] };
    await staff.call('POST /booking/changebooking', { number_booking, changed });
    expect(await free()).toEqual([0, 2]);
    await bookingPage(staff, number_booking).act('POST /desk/booking/move', { position: 0, door: '101' });
    expect(await free()).toEqual([1, 2]);
  });

  test('undoing an imported early departure takes its room again', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const staff = await hotel.staff();
    const file = 'Number,Status,Arrival,Departure,Category,Total\nB-1,checked out,2027-06-08,2027-06-12,single,100';
    await importBookings(hotel.ctx, Buffer.from(file));
    const { number } = await hotel.ctx.db.selectFrom('bookings').select('number').executeTakeFirstOrThrow();
    await bookingPage(staff, number).act('POST /desk/booking/undo-check-out');
    expect(await freeRooms(staff, 'single', '2027-06-11', '2027-06-12')).toBe(0);
  });

  test("a phone corrected after check-out moves the stay's points to the right guest", async () => {
    const hotel = await open(ARRIVAL_DAY);
    const [stranger, anna] = [await hotel.guest('+79005550000'), await hotel.guest()];
    const { number_booking, total } = await book(await hotel.staff(), { guest: { ...ANNA, phone: '+79005550000' } });
    await payAtDesk(hotel, number_booking, total);
    await checkIn(hotel, number_booking);
    await checkOut(hotel, number_booking);
    const earned = await pointsOf(hotel, stranger);
    expect(earned).toBeGreaterThan(0);
    await bookingPage(await hotel.staff(), number_booking).act('POST /desk/booking/contact', { phone: ANNA.phone });
    expect([await pointsOf(hotel, stranger), await pointsOf(hotel, anna)]).toEqual([0, earned]);
  });

  test("a travel site's guest is sent to the site to change or cancel, and staff still do both", async () => {
    const hotel = await open();
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const page = await sell(staff, { via: 'site', site: { name: 'Sample Trips' }, guest: ANNA });
    const { number_booking } = page;
    expect(await guest.call('POST /booking/mybooking', { number_booking })).toMatchObject({
      can_change: false,
      can_cancel: false,
      managed_elsewhere: { site: 'Sample Trips' },
    });
    const refusal = { code: 'managed_elsewhere', message: expect.stringContaining('Sample Trips') };
    const change = { number_booking, changed: { finish: '2027-06-13' } };
    expect(await guest.refusal('POST /booking/changebooking', change)).toMatchObject(refusal);
    expect(await guest.refusal('POST /booking/cancelbooking', { number_booking })).toMatchObject(refusal);

    const allowed = { can_change: true, can_cancel: true };
    expect((await page.read()).booking).toMatchObject(allowed);
    expect(await staff.call('POST /booking/changebooking', change)).toMatchObject({ nights: 3, ...allowed });
    expect(await staff.call('POST /booking/cancelbooking', { number_booking })).toMatchObject({ status: 'cancelled' });
  });

  test("a subscription follows a guest's corrected email, and a mailing is logged", async () => {
    const hotel = await open();
    const [anna, admin] = [await hotel.guest(), await hotel.staff('admin')];
    await anna.call('PUT /user/updateuser', { ...ANNA, marketing: true });
    const { user_id, version, name, surname } = await admin.call('GET /desk/guest', { user_id: anna.userId });
    await admin.call('POST /desk/guest/details', { user_id, version, name, surname, email: 'new@example.com' });
    expect(await hotel.ctx.db.selectFrom('subscribers').select('email').execute()).toEqual([
      { email: 'new@example.com' },
    ]);
    expect(await anna.call('GET /user/info')).toMatchObject({ marketing: true });
    await admin.call('POST /desk/mail/offer', { language: 'ru', subject: 'Лето', text: 'Приезжайте' });
    expect(JSON.stringify(await admin.call('GET /desk/log', {}))).toContain('An offer was emailed');
  });
});
