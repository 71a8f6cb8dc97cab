import type { Text } from './language';

/** How a booking that was made at the desk reached it. */
export const WAYS_IN = ['phone', 'walk_in', 'site'] as const;
export type WayIn = (typeof WAYS_IN)[number];

export type BookingSource = 'portal' | 'kiosk' | 'desk' | 'import';

/** An imported booking may also have been made on the hotel's own site, kiosk or desk, in the system before. */
export const ORIGINS = [...WAYS_IN, 'portal', 'kiosk', 'desk'] as const;
export type Origin = (typeof ORIGINS)[number];

export const SOURCE_NAMES: Record<BookingSource | WayIn, Text> = {
  portal: { ru: 'Сайт отеля', en: 'The hotel’s website' },
  kiosk: { ru: 'Киоск', en: 'Kiosk' },
  desk: { ru: 'Стойка', en: 'Desk' },
  import: { ru: 'Импорт', en: 'Import' },
  phone: { ru: 'Телефон', en: 'Phone' },
  walk_in: { ru: 'Без брони, на стойке', en: 'Walk-in' },
  site: { ru: 'Площадка', en: 'Travel site' },
};

/** Where a booking came from, as exactly as is known. */
export function sourceName(booking: { source: BookingSource; via: Origin | null; site_name: string | null }): Text {
  const { source, via, site_name } = booking;
  return site_name ? { ru: site_name, en: site_name } : SOURCE_NAMES[via ?? source];
}
