import Type from 'typebox';
import { MAX_WISHES_LENGTH } from '../limits';
import { Day, Email, Nullable, OneOf, TimeOfDay } from '../schema';
import { Company, Guest } from './bookings';
import { ExtraChoice, Party, PAYMENT_CHOICES, RoomChoice, roomsPerBooking } from './itinerary';

const RoomDraft = Type.Object({
  party: Party,
  choice: Nullable(Type.Omit(RoomChoice, ['adults', 'children'])),
});

const Checkout = Type.Object({
  guest: Guest,
  wishes: Type.Optional(Type.String({ maxLength: MAX_WISHES_LENGTH })),
  arrival_time: Type.Optional(TimeOfDay),
  payment: OneOf(PAYMENT_CHOICES),
  company: Type.Optional(Company),
  consent: Type.Literal(true),
});

export const bookingScreenForms = {
  checkout: Checkout,
  /** A guest who is booked at the desk need not have an email. */
  deskCheckout: Type.Object({
    ...Checkout.properties,
    guest: Type.Object({ ...Guest.properties, email: Type.Optional(Email) }),
  }),
  /** The choices made so far. They are checked when they come back from storage, or reach the desk from a kiosk. */
  itineraryDraft: Type.Object({
    start: Day,
    finish: Day,
    rooms: Type.Array(RoomDraft, roomsPerBooking),
    extras: Type.Array(ExtraChoice),
    promo: Type.String(),
    points: Type.Integer({ minimum: 0 }),
  }),
};
