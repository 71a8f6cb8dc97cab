import type { Contacts } from '@contract/api/content';
import type { Language, Text } from '@contract/language';
import { fillIn } from '@contract/placeholders';
import { mediaPath } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';

const RECEPTION: Text = { ru: 'Ресепшен', en: 'Reception' };
const WEBSITE: Text = { ru: 'Сайт отеля', en: 'The hotel’s website' };

/** A list that `contacts` leaves empty falls back to the hotel's own phone, email or website. */
export function presentContacts(hotel: Hotel, language: Language): Contacts {
  const { contacts, phone, email, website } = hotel;
  const phones = contacts.phones.map(({ title, number, note }) => ({
    title: title[language],
    number,
    note: note[language],
  }));
  const emails = contacts.emails.map(({ title, address }) => ({ title: title[language], address }));
  const links = contacts.links.map(({ title, url }) => ({ title: title[language], url }));
  if (phones.length === 0 && phone) phones.push({ title: RECEPTION[language], number: phone, note: '' });
  if (emails.length === 0 && email) emails.push({ title: RECEPTION[language], address: email });
  if (links.length === 0 && website) links.push({ title: WEBSITE[language], url: website });
  return {
    address: hotel.address[language],
    phones,
    emails,
    hours: contacts.hours.map(({ title, time }) => ({ title: title[language], time: time[language] })),
    links,
    map: mediaPath(contacts.map),
    directions: fillIn(contacts.directions[language], hotel, language),
    directions_url: contacts.directionsUrl ?? null,
  };
}

export function hasContacts(hotel: Hotel): boolean {
  return Object.values(presentContacts(hotel, 'ru')).some((value) => value !== null && value.length > 0);
}
