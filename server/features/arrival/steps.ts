import type { ArrivalStep } from '@contract/api/arrival';
import type { Kopecks } from '@contract/money';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { isInLobby, isTimeToCheckIn, needsReception } from '../../domain/register/admit';
import type { ArrivalRow } from '../../domain/register/contacts';
import type { Registration } from '../../domain/register/registrations';
import type { StayRequest } from '../../domain/register/requests';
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

export function stepOf(ctx: Context, progress: Progress): ArrivalStep {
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
  if (needsReception(ctx, stay) && (!isProven || request?.reason === 'no_door')) return 'reception';
  if (!isProven) return 'proof';
  if (!isHere) return 'room';
  if (isEarly || arrival?.is_waiting) return 'waiting';
  return request?.status === 'open' && request.reason === 'document' && stay.door !== null ? 'document' : 'room';
}
