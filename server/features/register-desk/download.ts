import { isNamesake, registeredStaysOf } from '../../domain/register/buyers';
import type { GuestData } from '../../platform/core/guest-data';
import { fromJson } from '../../platform/db/tables';
import { loadUser } from '../../services/identity/users';

/**
 * Nobody checks a profile's name, so it has to be the booking's too. Of two namesakes, such as a father and a son,
 * only a birthday in the profile picks one.
 */
export const downloadOwnRegistrations: GuestData['download'] = async (ctx, { userId }) => {
  const user = await loadUser(ctx, userId);
  const everyone = (await registeredStaysOf(ctx, userId)).flatMap(({ booking, registration }) =>
    registration.people.map(({ details }) => ({
      booking,
      registration,
      details,
      isBuyer: isNamesake(details, booking),
    })),
  );
  const namesakes = everyone.filter(({ details, isBuyer }) => isBuyer && isNamesake(details, user));
  const own = namesakes.filter(({ booking, registration, details }) => {
    // A past companion can be put on a new booking, made in their name, with one tap.
    const wasCompanion = everyone.some(
      (other) => !other.isBuyer && other.details.document_number === details.document_number,
    );
    if (wasCompanion && registration.confirmed_at === null) return false;
    if (user.birthday) return details.birthday === user.birthday;
    return namesakes.every((other) => other.booking !== booking || other.details.birthday === details.birthday);
  });
  return {
    registrations: own.map(({ booking, registration, details }) => {
      const { signature, signed_at, signed_texts, confirmed_at, people } = registration;
      return {
        number_booking: booking.number,
        person: details,
        signed_at,
        signed_texts,
        confirmed_at,
        // A room has one signature, so with companions it may be someone else's.
        ...(signature !== null && people.length === 1 && { signature: fromJson(signature) }),
      };
    }),
  };
};
