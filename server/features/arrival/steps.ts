import type { ArrivalStep } from '@contract/api/arrival';
import type { Kopecks } from '@contract/money';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { opensByCode } from '../../domain/keys/codes';
import { isInLobby, isTimeToCheckIn, needsReception } from '../../domain/register/admit';
import type { ArrivalRow } from '../../domain/register/contacts';
import type { Registration } from '../../domain/register/registrations';
import type { StayRequest } from '../../domain/register/requests';
import { doorTonight, readyLodging } from '../../domain/stays/ready-door';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { mayEdit } from './registering';

/** All that decides what a room's guests do next. */
export interface Progress extends OpenedRoom {
  registration: Registration | undefined;
  arrival: ArrivalRow | undefined;
  request: StayRequest | undefined;
  due: Kopecks;
  isPayingForChange: boolean;
}

/** Whoever collects an ordinary key shows their document there, and need prove nothing to the kiosk. */
async function endsAtDesk(ctx: Context, { booking, stay, registration }: Progress): Promise<boolean> {
  const ready = registration?.confirmed_at ? null : await readyLodging(ctx, booking, stay.position);
  const door = ready && doorTonight(ctx, ready);
  return door ? !opensByCode(ctx, door.door) : false;
}

export async function stepOf(ctx: Context, progress: Progress): Promise<ArrivalStep> {
  const { booking, stay, access, registration, arrival, request, due } = progress;
  const isProven = access === 'proven';
  if (stay.status === 'checked_in') return isProven ? 'key' : 'proof';
  if (booking.status === 'held') return 'pay';
  if (stay.status !== 'confirmed') return 'over';
  if (!registration?.signed_at) return mayEdit(progress, registration) ? 'people' : 'proof';
  if (today(ctx) < stay.start) return 'ahead';

  const isHere = isInLobby(ctx, stay, arrival);
  const isEarly = !isTimeToCheckIn(ctx, stay);
  const wasDeclined =
    request?.status === 'declined' && request.waiting_since !== null && registration.confirmed_at === null;
  if (isProven && wasDeclined) return 'reception';
  if (isProven && isEarly && !isHere && !progress.isPayingForChange) return 'early';
  if (due > 0) return 'pay';
  if (needsReception(ctx, stay)) return 'reception';
  if (!isProven) return !isEarly && (await endsAtDesk(ctx, progress)) ? 'key_at_desk' : 'proof';
  if (!isHere) return 'room';
  if (isEarly || arrival?.is_waiting) return 'waiting';
  return request?.status === 'open' && request.reason === 'document' && stay.door !== null ? 'document' : 'room';
}
