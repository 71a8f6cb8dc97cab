import type { HotelDocument } from '@contract/hotel-document';
import type { TestHotel } from './hotel';

/** Saves as an admin would. `edit` changes the present settings in place, or returns others. */
export async function sendSettings(
  hotel: TestHotel,
  edit: (settings: HotelDocument) => HotelDocument | void,
  language = 'en',
) {
  const admin = (await hotel.staff('admin')).with({ 'accept-language': language });
  const { revision, hotel: present } = await admin.call('GET /desk/settings');
  return admin.send('POST /desk/settings', { revision, hotel: edit(present) ?? present });
}

export async function saveSettings(hotel: TestHotel, edit: (settings: HotelDocument) => HotelDocument | void) {
  const reply = await sendSettings(hotel, edit);
  if (reply.status !== 200) throw new Error(`The settings were refused: ${JSON.stringify(reply.error)}`);
  return reply.data;
}
