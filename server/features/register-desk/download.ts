import type { Traveller } from '@contract/traveller-schema';
import { sameSurname } from '@contract/surnames';
import { loadBookings } from '../../domain/bookings/stored';
import { isOwn, registrationsOf } from '../../domain/register/registrations';
import type { GuestData } from '../../platform/core/guest-data';
import { fromJson } from '../../platform/db/tables';
import { loadUser } from '../../services/identity/users';

type Named = Pick<Traveller, 'surname' | 'name'>;

/** A first name is spelt in Latin letters as a surname is. */
const isNamesake = (a: Named, b: Named): boolean => sameSurname(a.surname, b.surname) && sameSurname(a.name, b.name);

/**
 * Nobody checks a profile's name, so its surname has to be the booking's too. Of two namesakes, such as a father and
 * a son, only a birthday in the profile picks one.
 */
export const downloadOwnRegistrations: GuestData['download'] = async (ctx, { userId }) => {
  const user = await loadUser(ctx, userId);
  const bookings = await loadBookings(ctx, (query) =>
    query.where('user_id', '=', userId).orderBy('start').orderBy('id'),
  );
  const registrations = [];
  for (const booking of bookings.filter(({ surname }) => sameSurname(surname, user.surname))) {
    const own = (
      await registrationsOf(
        ctx,
        booking.stays.map(({ id }) => id),
      )
    ).filter(isOwn);
    const namesakes = own.flatMap((registration) =>
      registration.people
        .filter(({ details }) => isNamesake(details, user))
        .map(({ details }) => ({ registration, details })),
    );
    const isOnePerson = new Set(namesakes.map(({ details }) => details.birthday)).size === 1;
    for (const { registration, details } of namesakes) {
      if (user.birthday ? details.birthday !== user.birthday : !isOnePerson) continue;
      const { signature, signed_at, signed_texts, confirmed_at, people } = registration;
      registrations.push({
        number_booking: booking.number,
        person: details,
        signed_at,
        signed_texts,
        confirmed_at,
        // With companions, it is not known whose hand it is.
        ...(signature !== null && people.length === 1 && { signature: fromJson(signature) }),
      });
    }
  }
  return { registrations };
};
