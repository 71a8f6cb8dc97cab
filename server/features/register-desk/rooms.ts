import type { DeskRequest } from '@contract/api/register';
import type { Language } from '@contract/language';
import type { RoomStay, StoredBooking } from '../../domain/bookings/stored';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

type RoomFacts = Pick<DeskRequest, 'position' | 'category_name' | 'door' | 'start' | 'finish' | 'booked'>;

export function roomFacts(booking: StoredBooking, stay: RoomStay, language: Language): RoomFacts {
  const { position, door, start, finish } = stay;
  const sold = booking.sale.rooms.find((room) => room.position === position);
  return {
    position,
    door,
    start,
    finish,
    category_name: sold?.categoryName[language] ?? stay.category,
    booked: sold ? sold.adults + sold.children.length : 1,
  };
}

/** Whether its guests are in the house, or may still come. */
export function isCurrent(ctx: Context, { status, finish }: RoomStay): boolean {
  return status === 'checked_in' || ((status === 'confirmed' || status === 'held') && finish >= today(ctx));
}
