import { type SettingGroup } from './hotel-document';
import type { Language } from './language';
import { textIn, valueAt } from './setting-paths';

/** Stands where the settings say nothing, like a gap in a paper form. */
const BLANK = '…';

/** The keys that each placeholder is taken from. The first that has a value is used. */
const PLACEHOLDERS = new Map(
  Object.entries({
    hotel: ['name'],
    address: ['address'],
    phone: ['phone'],
    email: ['email'],
    company: ['legalEntity.name'],
    inn: ['legalEntity.inn'],
    ogrn: ['legalEntity.ogrn'],
    companyAddress: ['legalEntity.address', 'address'],
    registryNumber: ['legalEntity.registryNumber'],
    checkIn: ['checkIn'],
    checkOut: ['checkOut'],
    keyPickup: ['keyPickup'],
    freeUpToAge: ['childRules.freeUpToAge'],
    cotUpToAge: ['childRules.cotUpToAge'],
    chatKeepDays: ['chat.keepDays'],
    keepRegisterDays: ['selfCheckIn.keepRegisterDays'],
  }),
);

/** Replaces `{{hotel}}` and its like with the hotel's values. An unknown name stays as written. */
export function fillIn(text: string, hotel: object, language: Language): string {
  return text.replace(/\{\{\s*(\w+)\s*\}\}/g, (written, name: string) => {
    const values = PLACEHOLDERS.get(name)?.map((key) => valueAt(hotel as SettingGroup, key.split('.')));
    return values
      ? textIn(
          values.find((value) => value !== undefined),
          language,
        ) || BLANK
      : written;
  });
}
