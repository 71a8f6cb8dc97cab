import type { Traveller } from '@contract/traveller-schema';
import { sameSurname } from '@contract/surnames';
import { isForeigner } from '@contract/travellers';

type Person = Partial<Traveller>;

const OF_A_DOCUMENT = { issued_on: undefined, issued_by: undefined, department: undefined, expires_on: undefined };
const OF_A_PERSON = { name: undefined, patronymic: undefined, sex: undefined, birthplace: undefined };

const bare = (number = ''): string => number.replace(/[^\p{L}\d]/gu, '');

/** What was typed stays, unless the scan says otherwise or shows that it was about another document or person. */
export function withScan(typed: Person, scanned: Person): Person {
  const isOtherDocument = !bare(scanned.document_number).startsWith(bare(typed.document_number));
  const isOtherPerson = isOtherDocument && typed.birthday !== undefined && typed.birthday !== scanned.birthday;
  const person = { ...typed, ...(isOtherDocument && OF_A_DOCUMENT), ...(isOtherPerson && OF_A_PERSON), ...scanned };
  // A travel passport's zone is in Latin letters, and a citizen is registered in Russian ones.
  if (scanned.document === 'travel_passport' && !isForeigner(typed)) {
    for (const field of ['surname', 'name'] as const) {
      const known = typed[field];
      if (known && /[а-я]/i.test(known) && sameSurname(known, scanned[field] ?? '')) person[field] = known;
    }
  }
  return person;
}
