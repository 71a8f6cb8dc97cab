import type { UserInfo } from '@contract/api/profile';
import { guestDraft, type TypedDetails } from '@/entities/stay-pickers/draft';
import { useApi } from '@/lib/use-api';

/** What a guest with no profile yet has typed about themselves, in a booking or in one that is not finished. */
export function useTypedGuest({ status, phone }: UserInfo): { typed: TypedDetails['guest']; isLoading: boolean } {
  const { data: bookings, isLoading } = useApi('GET /booking/list', status === 'new' ? undefined : null, {
    quiet: true,
  });
  const drafted = guestDraft.details.guest;
  // Another phone means that the room is for someone else.
  const isOwnDraft = Boolean(drafted?.name || drafted?.surname) && (!drafted?.phone || drafted.phone === phone);
  const booked = bookings?.find(({ guest }) => guest.phone === phone)?.guest;
  return { typed: booked ?? (isOwnDraft ? drafted : undefined), isLoading };
}
