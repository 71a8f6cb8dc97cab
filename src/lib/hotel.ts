import { createContext, use } from 'react';
import type { HotelInfo } from '@contract/api/hotel';

export const HotelContext = createContext<HotelInfo | null>(null);

/** Every page is drawn only after the hotel has loaded. */
export function useHotel(): HotelInfo {
  const hotel = use(HotelContext);
  if (!hotel) throw new Error('useHotel was called before the hotel had loaded');
  return hotel;
}
