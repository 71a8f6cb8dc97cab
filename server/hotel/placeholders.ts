import type { Language } from '@contract/language';
import type { Hotel } from './settings/schema';

/** Stands where the hotel file says nothing, like a gap in a paper form. */
const BLANK = '…';

function factsOf(hotel: Hotel, language: Language): Map<string, string | undefined> {
  const company = hotel.legalEntity;
  return new Map(
    Object.entries({
      hotel: hotel.name[language],
      address: hotel.address[language],
      phone: hotel.phone,
      email: hotel.email,
      company: company?.name[language],
      inn: company?.inn,
      ogrn: company?.ogrn,
      companyAddress: (company?.address ?? hotel.address)[language],
      registryNumber: company?.registryNumber,
      checkIn: hotel.checkIn,
      checkOut: hotel.checkOut,
      keyPickup: hotel.keyPickup[language],
      freeUpToAge: String(hotel.childRules.freeUpToAge),
      cotUpToAge: String(hotel.childRules.cotUpToAge),
      chatKeepDays: String(hotel.chat.keepDays),
      keepRegisterDays: String(hotel.selfCheckIn.keepRegisterDays),
    }),
  );
}

/** Replaces `{{hotel}}` and its like with the hotel file's values. An unknown name stays as written. */
export function fillIn(text: string, hotel: Hotel, language: Language): string {
  const facts = factsOf(hotel, language);
  return text.replace(/\{\{\s*(\w+)\s*\}\}/g, (written, name: string) =>
    facts.has(name) ? facts.get(name) || BLANK : written,
  );
}
