import type { Arrival, ArrivalRoom } from '@contract/api/arrival';
import type { Language } from '@contract/language';
import type { Traveller } from '@contract/traveller-schema';
import { isMinor } from '@contract/travellers';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { pendingChange } from '../../domain/bookings/pending-change';
import { openBooking, type OpenedRoom, roomOf } from '../../domain/bookings/stay-access';
import type { RoomStay } from '../../domain/bookings/stored';
import { doorKeyOf, opensByCode } from '../../domain/keys/codes';
import { dueToCheckIn, guestOwes, isTimeToCheckIn } from '../../domain/register/admit';
import { arrivalOf, contactOf } from '../../domain/register/contacts';
import { isDemoArrival } from '../../domain/register/demo-guest';
import { photoIdsOf } from '../../domain/register/photos';
import { isOwn, registrationOf, troublesIn } from '../../domain/register/registrations';
import { requestsOf, type StayRequest } from '../../domain/register/requests';
import { directionsTo, mediaPath, nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { canText } from '../../services/texter/queue';
import { earlyOffer } from './getting-in';
import { knownPeople, type KnownPerson } from './known-people';
import { mayJoin, provingDigits } from './proofs';
import { askerOf, mayEdit, placesOf } from './registering';
import { type Progress, stepOf } from './steps';

/** A stored document never goes back to a guest's screen. */
function named({
  surname,
  name,
  citizenship,
  document,
}: Traveller): Pick<Traveller, 'surname' | 'name' | 'citizenship' | 'document'> {
  return { surname, name, citizenship, document };
}

async function presentDoor(ctx: Context, stay: RoomStay, language: Language): Promise<ArrivalRoom['door']> {
  const { door, status } = stay;
  if (door === null) return null;
  const isIn = status === 'checked_in';
  const { wifi } = ctx.hotel.selfCheckIn;
  return {
    door,
    directions: directionsTo(ctx.hotel, door, language),
    wifi: wifi ? { network: wifi.network, password: wifi.password ?? '' } : null,
    key: isIn ? (await doorKeyOf(ctx, stay)).state : opensByCode(ctx, door) ? 'due' : 'ordinary',
  };
}

async function presentRequest(ctx: Context, request: StayRequest | undefined): Promise<ArrivalRoom['request']> {
  if (!request) return null;
  const { id, reason, status, waiting_since } = request;
  return {
    id,
    reason,
    is_declined: status === 'declined',
    since: waiting_since,
    has_photo: (await photoIdsOf(ctx, id)).length > 0,
  };
}

async function toldBy(ctx: Context, { booking, stay }: OpenedRoom): Promise<ArrivalRoom['told_by']> {
  const { phone, email } = await contactOf(ctx, booking, stay);
  return [
    ...(phone && canText(ctx) ? (['sms'] as const) : []),
    ...(email && ctx.providers.mail ? (['mail'] as const) : []),
  ];
}

/** The one that waits, or else the latest if it was declined. */
async function currentRequest(ctx: Context, caller: Caller, room: OpenedRoom): Promise<StayRequest | undefined> {
  const requests = await requestsOf(ctx, room.stay.id, askerOf(caller, room));
  const open = requests.filter(({ status }) => status === 'open');
  return (
    open.find(({ reason }) => reason === 'document') ??
    open[0] ??
    (requests[0]?.status === 'declined' ? requests[0] : undefined)
  );
}

async function presentRoom(
  ctx: Context,
  caller: Caller,
  progress: Progress,
  known: KnownPerson[],
  language: Language,
): Promise<ArrivalRoom> {
  const { booking, stay, access, registration, request } = progress;
  const [step, isProven] = [await stepOf(ctx, progress), access === 'proven'];
  const category = ctx.hotel.categories.find(({ id }) => id === stay.category);
  // A visit with no proof sees nothing of a registration but its own draft.
  const shown = registration && (isProven || !isOwn(registration)) ? registration : undefined;
  const canCall = ctx.providers.calls !== null;
  const isEarly = step === 'early' || (step === 'waiting' && !isTimeToCheckIn(ctx, stay));
  const early = isEarly ? await earlyOffer(ctx, caller.actor, progress, language) : null;
  return {
    ...stay,
    category_name: nameOf(category ?? { id: stay.category })[language],
    photo: mediaPath(category?.photos[0]),
    access,
    step,
    places: placesOf(progress, shown).map((age, place) => ({
      age,
      person: shown?.people.flatMap((each) => (each.place === place ? named(each.details) : []))[0] ?? null,
    })),
    known: known.map(({ id, details }) => ({ id, ...named(details), is_minor: isMinor(details, today(ctx)) })),
    can_edit: mayEdit(progress, registration),
    is_confirmed: Boolean(shown?.confirmed_at),
    troubles: shown ? troublesIn(ctx, shown) : [],
    request: await presentRequest(ctx, request),
    proofs: [
      ...(provingDigits(registration).length > 0 ? (['digits'] as const) : []),
      ...(canCall && (booking.phone || booking.user_id) ? (['call'] as const) : []),
    ],
    early,
    ...(isEarly && !early && isManagedElsewhere(booking) && { early_at_desk: true }),
    told_by: isProven ? await toldBy(ctx, progress) : [],
    can_join:
      canCall && isProven && booking.user_id === null && (booking.phone !== '' || mayJoin(progress, registration)),
    is_demo: isDemoArrival(ctx, booking),
    door: step === 'key' || step === 'document' ? await presentDoor(ctx, stay, language) : null,
  };
}

export async function presentArrival(
  ctx: Context,
  caller: Caller,
  number: string | number,
  language: Language,
): Promise<Arrival> {
  const opened = await openBooking(ctx, caller, number);
  const { booking } = opened;
  const isPayingForChange = (await pendingChange(ctx, booking)) !== null;
  const known = await knownPeople(ctx, caller, booking);
  const rooms: ArrivalRoom[] = [];
  for (const { stay } of opened.rooms) {
    const room = roomOf(opened, stay.position);
    const progress = {
      ...room,
      isPayingForChange,
      due: await dueToCheckIn(ctx, booking, stay),
      registration: await registrationOf(ctx, stay.id, caller.visitorId),
      arrival: await arrivalOf(ctx, stay.id),
      request: await currentRequest(ctx, caller, room),
    };
    rooms.push(await presentRoom(ctx, caller, progress, known, language));
  }
  return {
    number_booking: booking.number,
    guest: opened.isOwner ? booking : { surname: '', name: '' },
    due: await guestOwes(ctx, booking),
    rooms,
  };
}
