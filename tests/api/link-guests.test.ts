import { expect, it, onTestFinished } from 'vitest';
import { DAY_MS, SECOND_MS } from '@contract/dates';
import { registrationOf } from '../../server/domain/register/registrations';
import { onBothDatabases, openHotel } from '../support/api';
import { atKiosk, confirmAtDesk, findAtKiosk, MOTHER, checkingIn } from '../support/arrivals';
import { DATES, openLinked } from '../support/link';
import { payOnline, providerBooks } from '../support/payments';
import { dueOf, LocalTravelline } from '../support/travelline';

const CASH = { method: 'cash' as const };
const PETROVA = { ...DATES, surname: 'Петрова', name: 'Анна' };

it('sends an early guest to reception, since TravelLine cannot be told the price of an early check-in', async () => {
  const { tl, hotel, sync } = await openLinked(openHotel, { now: '2027-06-10T07:20:00Z' });
  const { number } = tl.book(PETROVA);
  await sync();
  const guest = await findAtKiosk(hotel, number);
  await guest.register(MOTHER);
  await guest.ask();
  await confirmAtDesk(hotel);
  expect(await guest.room()).toMatchObject({ step: 'early', early: null, early_at_desk: true });
});

it('lets a guest stand at the pay panel for long, which asks TravelLine once a minute', async () => {
  const { tl, hotel, sync, ours } = await openLinked(openHotel);
  const theirs = tl.book(PETROVA);
  await sync();
  const { number } = (await ours(theirs))!;
  const { client } = await findAtKiosk(hotel, number);
  const readings = () => tl.calls.filter(({ path }) => path.endsWith(theirs.number)).length;
  const before = readings();
  theirs.stays[0]!.paid = 500_000;
  for (let poll = 0; poll < 110; poll += 1) {
    hotel.advance(2 * SECOND_MS);
    await client.call('POST /payment/due', { number });
  }
  expect(readings() - before).toBe(3);
  expect(await client.call('POST /payment/due', { number })).toMatchObject({ due: 1_500_000 });
  await payOnline(client, number);
});

it('tells namesakes who leave on one day apart by their doors', async () => {
  const { tl, hotel, sync, ours } = await openLinked(openHotel);
  const both = ['101', '102'].map((room) => tl.book({ ...PETROVA, room }));
  for (const { stays } of both) stays[0]!.status = 'checked_in';
  await sync();
  const [kiosk, wanted] = [await atKiosk(hotel), { surname: 'Петрова', finish: DATES.finish }];
  expect(await kiosk.refusal('POST /arrival/find', wanted)).toMatchObject({ code: 'not_found' });
  const { number_booking } = await kiosk.call('POST /arrival/find', { ...wanted, door: '102' });
  expect(number_booking).toBe((await ours(both[1]!))!.number);
  expect(await kiosk.call('POST /departure/view', { number_booking, position: 0 })).toMatchObject({
    managed_elsewhere: true,
  });
});

it('stops awaiting guests whose last night is over, since only TravelLine can mark a no-show', async () => {
  const { tl, staff, pass, sync } = await openLinked(openHotel, { access: 'read' });
  tl.book(DATES);
  await sync();
  await pass(2 * DAY_MS);
  expect((await staff.call('GET /desk/today')).arrivals).toHaveLength(1);
  await pass(DAY_MS);
  expect((await staff.call('GET /desk/today')).arrivals).toEqual([]);
});

onBothDatabases('a linked booking', (open) => {
  it("keeps a correction made here, and nothing of its former guest once it is another's", async () => {
    const { tl, hotel, sync, ours, page } = await openLinked(open);
    const theirs = tl.book({ ...PETROVA, phone: '+79001112233', email: 'anna@example.com' });
    await sync();
    const { number, stays } = (await ours(theirs))!;
    const guest = (await atKiosk(hotel)).with((await hotel.guest()).headers);
    await guest.call('POST /arrival/find', { number, surname: 'Петрова' });
    await checkingIn(guest, number).register(MOTHER);
    await (await page(theirs)).act('POST /desk/booking/contact', { email: 'own@example.com' });
    tl.change(theirs.number, () => (theirs.wishes = 'Тихий номер'));
    await sync();
    expect(await ours(theirs)).toMatchObject({ email: 'own@example.com', wishes: 'Тихий номер' });
    expect((await ours(theirs))!.user_id).not.toBeNull();

    tl.change(theirs.number, ({ customer }) =>
      Object.assign(customer, { surname: 'Чайкин', name: 'Лев', phone: '', email: '' }),
    );
    await sync();
    expect(await ours(theirs)).toMatchObject({ surname: 'Чайкин', phone: '', email: '', user_id: null });
    expect(await guest.refusal('POST /arrival/view', { number_booking: number })).toMatchObject({ code: 'not_found' });
    expect(await registrationOf(hotel.ctx, stays[0]!.id)).toBeUndefined();
  });

  it('is not paid for twice when staff mark as done what TravelLine does not show', async () => {
    const { tl, staff, sync, page, bill, byHand } = await openLinked(open);
    await staff.call('POST /desk/link/read-only', { is_read_only: true });
    const theirs = tl.book({ ...DATES, paid: 500_000 });
    await sync();
    await (await page(theirs)).act('POST /desk/bill/payment', { amount: 400_000, ...CASH });
    const { id } = (await byHand())[0]!;
    expect(await staff.refusal('POST /desk/link/done', { id })).toMatchObject({ code: 'not_there_yet' });
    await sync();
    expect((await bill(theirs)).due).toBe(1_100_000);

    // They enter it together with other money.
    theirs.stays[0]!.paid += 600_000;
    tl.isAway = true;
    expect(await staff.refusal('POST /desk/link/done', { id })).toMatchObject({ code: 'balance_unknown' });
    tl.isAway = false;
    await staff.call('POST /desk/link/done', { id });
    expect([await byHand(), (await bill(theirs)).due]).toEqual([[], 900_000]);
  });

  it('posts equal rooms in different minutes, and gives back a penalty that staff waive', async () => {
    const { tl, hotel, staff, sync, ours, page, bill, byHand } = await openLinked(open);
    const theirs = tl.book({ ...PETROVA, stays: [{}, {}] });
    await sync();
    await payOnline(staff, (await ours(theirs))!.number);
    await sync();
    expect(theirs.stays.map(dueOf)).toEqual([0, 0]);
    expect(new Set(theirs.stays.map(({ payments }) => payments[0]!.at)).size).toBe(2);

    const desk = await page(theirs);
    const { charges } = (
      await desk.act('POST /desk/bill/charge', { title: 'Цветы', amount: 50_000, reason: 'Просили' })
    ).bill;
    tl.cancel(theirs.number);
    await sync();
    await desk.act('POST /desk/bill/void', { charge_id: charges[0]!.id, reason: 'Не нужны' });
    await hotel.drain();
    expect(await providerBooks(hotel)).toEqual([4_000_000]);
    expect(await staff.call('GET /desk/money/alerts')).toEqual([]);
    await staff.call('POST /desk/link/done', { id: (await byHand())[0]!.id });
    await desk.act('POST /desk/bill/waive', { amount: 3_000_000, reason: 'По условиям тарифа' });
    await sync();
    expect(await providerBooks(hotel)).toEqual([4_000_000, -3_000_000]);
    expect(await bill(theirs)).toMatchObject({ penalty: 1_000_000, balance: 0 });
  });

  it("is Foyer's own while the keys are another hotel's, and is linked again when they come back", async () => {
    const { tl, hotel, staff, sync, ours, page, bill } = await openLinked(open);
    const other = await LocalTravelline.open();
    onTestFinished(() => other.close());
    Object.assign(other, { propertyId: '5000', now: hotel.now });
    const theirs = tl.book({ ...DATES, paid: 500_000 });
    await sync();

    hotel.env = { ...hotel.env, ...other.env, TRAVELLINE_PROPERTY_ID: '5001' };
    await hotel.start();
    await sync();
    expect((await ours(theirs))!.master).toBe('travelline');
    hotel.env.TRAVELLINE_PROPERTY_ID = other.propertyId;
    await hotel.start();
    expect((await sync()).only_here).toHaveLength(1);
    await (await page(theirs)).act('POST /desk/bill/payment', { amount: 400_000, ...CASH });

    Object.assign(hotel.env, tl.env);
    await hotel.start();
    expect(await sync()).toMatchObject({ only_here: [], by_hand: [{ kind: 'payment' }] });
    expect([(await ours(theirs))!.master, (await bill(theirs)).due]).toEqual(['travelline', 1_100_000]);

    const matches = ['52', '53'].map((room_type) => ({ room_type, category: null }));
    await staff.call('POST /desk/link/room-types', { matches });
    expect((await staff.call('GET /desk/attention')).link).toContainEqual(
      expect.stringContaining('no booking is read'),
    );
  });
});
