import { addDays, type Day, instantAt, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import {
  dueOf,
  isCancelled,
  PROPERTY_ID,
  type Reservation,
  type RoomType,
  type Stay,
  type TravellineBooks,
} from './travelline-books';

const STATUSES = { confirmed: 'New', checked_in: 'CheckedIn', checked_out: 'CheckedOut', cancelled: 'Cancelled' };
const SITE_CODES: Record<string, string> = { Ostrovok: 'OTK', Bronevik: 'BR2' };
const RATE_PLAN = { id: '1', name: 'С завтраком' };
const PLACEMENT = { kind: 'Adult', count: 2 };

const roubles = (kopecks: number) => kopecks / 100;
const amount = (kopecks: number) => ({ value: roubles(kopecks), currencyCode: null });
const utc = (at: number) => `${new Date(at).toISOString().slice(0, 19)}Z`;
const stayDates = (start: Day, finish: Day) => ({
  arrivalDateTime: `${start}T14:00`,
  departureDateTime: `${finish}T12:00`,
});

export function personReply(person: { id: string; surname: string; name: string; phone?: string; email?: string }) {
  return {
    pmsPersonId: person.id,
    personName: { lastName: person.surname, firstName: person.name, middleName: '' },
    birthDate: null,
    citizenship: null,
    emails: person.email ? [{ address: person.email }] : [],
    phones: person.phone ? [{ phoneNumber: person.phone }] : [],
    gender: 'Unknown',
  };
}

export function reservationReply(reservation: Reservation) {
  const { number, customer, site, wishes, currency, stays, modifiedAt } = reservation;
  return {
    number,
    customerLanguageCode: 'ru',
    customerComment: wishes,
    modifyDateTime: utc(modifiedAt),
    currencyCode: currency,
    customer: personReply(customer),
    creationSource: site ? { id: '2', name: 'Канал' } : { id: '1', name: 'Стойка' },
    channelInformation: site ? { channelName: site } : null,
    reservationStatus: isCancelled(reservation) ? 'Cancelled' : 'Confirmed',
    roomStays: stays.map((stay) => ({
      pmsRoomStayId: stay.id,
      roomId: stay.roomId,
      roomTypeId: stay.roomTypeId,
      guestsIds: stay.guests.map(({ id }) => id),
      checkInDateTime: `${stay.start}T14:00`,
      checkOutDateTime: `${stay.finish}T12:00`,
      actualCheckInDateTime: stay.checkedInAt,
      actualCheckOutDateTime: stay.checkedOutAt,
      status: STATUSES[stay.status],
      guestCount: { adults: stay.adults, children: stay.children.length },
      totalPrice: { amount: amount(stay.total), payAmount: amount(dueOf(stay)), refundAmount: amount(stay.paid) },
    })),
  };
}

export function summaryReply(reservation: Reservation) {
  return {
    number: reservation.number,
    propertyId: Number(PROPERTY_ID),
    status: isCancelled(reservation) ? 'Cancelled' : 'Active',
    createdDateTime: utc(reservation.createdAt),
    modifiedDateTime: utc(reservation.modifiedAt),
  };
}

function totalOf(stays: Stay[]) {
  const [price, tax] = [sum(stays.map(({ total }) => total)), sum(stays.map((stay) => stay.tax))];
  return { priceBeforeTax: roubles(price), priceAfterTax: roubles(price + tax), taxAmount: roubles(tax) };
}

/** The read API has no status for one stay, so a stay that is cancelled alone leaves the list. */
export function bookingReply({ roomTypes }: TravellineBooks, reservation: Reservation) {
  const { customer, site, currency, stays, modifiedAt } = reservation;
  const shown = stays.filter(({ status }) => status !== 'cancelled' || isCancelled(reservation));
  const nameOf = ({ name, surname }: Stay['guests'][number]) => ({ firstName: name, lastName: surname });
  return {
    ...summaryReply(reservation),
    propertyId: PROPERTY_ID,
    currencyCode: currency,
    customer: nameOf(customer),
    guaranteeInfo: { guarantees: [], loyalty: {}, totalPrepaid: roubles(sum(shown.map(({ paid }) => paid))) },
    total: totalOf(shown),
    taxes: [],
    cancellation: isCancelled(reservation) ? { penaltyAmount: 0, cancelledDateTime: utc(modifiedAt) } : null,
    source: site ? { type: 'Channel', code: SITE_CODES[site] ?? site } : { type: 'PMS', code: null },
    roomStays: shown.map((stay) => ({
      index: stays.indexOf(stay),
      stayDates: stayDates(stay.start, stay.finish),
      ratePlans: [RATE_PLAN],
      roomType: { id: stay.roomTypeId, name: roomTypes.find(({ id }) => id === stay.roomTypeId)?.name ?? 'Новый' },
      guestCount: { adultCount: stay.adults, childAges: stay.children },
      guests: stay.guests.map(nameOf),
      dailyRates: nightsOf(stay.start, stay.finish).map((date, _, nights) => ({
        date,
        ratePlanId: RATE_PLAN.id,
        priceBeforeTax: roubles(Math.round(stay.total / nights.length)),
      })),
      total: totalOf([stay]),
    })),
  };
}

export function propertyReply({ roomTypes, timezone }: TravellineBooks) {
  return {
    id: PROPERTY_ID,
    name: 'Пробный отель',
    currency: 'RUB',
    contactInfo: { address: { countryCode: 'RUS' } },
    policy: { checkInTime: '14:00', checkOutTime: '12:00' },
    timeZone: { id: timezone },
    ratePlans: [
      { ...RATE_PLAN, currency: 'RUB', cancellationRuleId: '1', corporateOnly: false, isStayWithChildrenOnly: false },
    ],
    roomTypes: roomTypes.map(({ id, name }) => ({
      id,
      name,
      categoryCode: 'Room',
      categoryName: 'Номер',
      placements: [PLACEMENT],
    })),
    services: [],
    amenities: [],
    multiLocationProperty: false,
  };
}

export function offerReplies(
  { roomTypes, stays, timezone }: TravellineBooks,
  { start, finish, adults, children }: Pick<Stay, 'start' | 'finish' | 'adults' | 'children'>,
) {
  const nights = nightsOf(start, finish);
  const live = stays.filter(({ status }) => status === 'confirmed' || status === 'checked_in');
  const soldOn = (id: string, night: Day) =>
    live.filter((stay) => stay.roomTypeId === id && stay.start <= night && night < stay.finish).length;
  const freeOf = ({ id, rooms }: RoomType) => rooms.length - Math.max(...nights.map((night) => soldOn(id, night)));
  const eve = addDays(start, -1);
  return roomTypes
    .filter((roomType) => freeOf(roomType) > 0)
    .map((roomType) => ({
      propertyId: PROPERTY_ID,
      roomType: { id: roomType.id, placements: [{ code: 'AdultBed-2', ...PLACEMENT }] },
      ratePlan: { id: RATE_PLAN.id },
      guestCount: { adultCount: adults, childAges: children },
      stayDates: stayDates(start, finish),
      availability: freeOf(roomType),
      currencyCode: 'RUB',
      total: { priceBeforeTax: roubles(roomType.price * nights.length), taxAmount: 0 },
      cancellationPolicy: {
        freeCancellationPossible: true,
        freeCancellationDeadlineLocal: `${eve}T14:00`,
        freeCancellationDeadlineUtc: `${utc(instantAt(eve, '14:00', timezone)).slice(0, 16)}Z`,
        penaltyAmount: roubles(roomType.price),
      },
      mealPlanCode: 'BreakFast',
      checksum: 'made-up',
      fullPlacementsName: 'Основные места',
      bookingFormLink: `https://hotel.example/booking?date=${start}&nights=${nights.length}&room-type=${roomType.id}`,
      extraServicesAvailable: false,
    }));
}
