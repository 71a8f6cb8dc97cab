import type { DocumentKind, Traveller, Trouble } from './traveller-schema';
import { addDays, type Day, isDay } from './dates';
import { formatProblems } from './formats';
import type { Text } from './language';
import { cleanName } from './names';
import { readDocumentNumber } from './read-document';
import { plainText } from './reading';

// What Russian rules ask of each person who stays. The form and the server both go by this.

export const RUSSIA = 'RU';
const BELARUS = 'BY';
const PASSPORT_AGE = 14;
const ADULT_AGE = 18;
/** An internal passport is replaced at these ages, and holds for 90 days after the birthday. */
const RENEWAL_AGES = [20, 45];
const RENEWAL_DAYS = 90;

export const SIGNATURE_BOX = { width: 900, height: 300 };
/** How many of a confirmed document's last digits prove who a guest is. */
export const PROOF_DIGITS = 4;

export type TravellerField = keyof Traveller;

export function ageOn(birthday: Day, day: Day): number {
  return Number(day.slice(0, 4)) - Number(birthday.slice(0, 4)) - Number(day.slice(4) < birthday.slice(4));
}

export const isForeigner = ({ citizenship = RUSSIA }: Partial<Traveller>): boolean => citizenship !== RUSSIA;

/** Until the birthday is known, a person is taken for an adult. */
const isUnder = (age: number, { birthday = '' }: Partial<Traveller>, today: Day): boolean =>
  isDay(birthday) && ageOn(birthday, today) < age;

export const isMinor = (person: Partial<Traveller>, today: Day): boolean => isUnder(ADULT_AGE, person, today);

/** The usual one comes first. */
export function documentsFor(person: Partial<Traveller>, today: Day): [DocumentKind, ...DocumentKind[]] {
  if (isForeigner(person)) return ['foreign_passport'];
  if (isUnder(PASSPORT_AGE, person, today)) return ['birth_certificate', 'travel_passport'];
  // A first passport takes as long to get as a renewed one.
  if (isUnder(PASSPORT_AGE, person, addDays(today, -RENEWAL_DAYS)))
    return ['internal_passport', 'birth_certificate', 'travel_passport'];
  return ['internal_passport', 'travel_passport', 'driving_licence'];
}

export const OPTIONAL_FIELDS: readonly TravellerField[] = [
  'patronymic',
  'with_parent',
  'profession',
  'previous_address',
];

/** The fields that apply to a person, given what is known so far. */
export function fieldsFor(person: Partial<Traveller>, today: Day): TravellerField[] {
  const { document, citizenship, permit = 'none' } = person;
  const fields: TravellerField[] = [
    'surname',
    'name',
    'patronymic',
    'sex',
    'birthday',
    'birthplace',
    'citizenship',
    'document',
    'document_number',
    'issued_on',
  ];
  if (isMinor(person, today)) fields.push('with_parent');
  if (document !== 'internal_passport' && document !== 'birth_certificate') fields.push('expires_on');
  if (document === 'internal_passport') fields.push('department');
  if (!isForeigner(person)) return [...fields, 'issued_by', 'address'];
  if (permit !== 'none') fields.push('permit_number', 'permit_until');
  if (citizenship !== BELARUS && permit !== 'residence') fields.push('migration_card');
  return [...fields, 'permit', 'entered_on', 'purpose', 'profession', 'previous_address'];
}

export type TravellerProblems = Partial<Record<TravellerField, Text>>;

function dateProblems(
  { birthday = '', issued_on, entered_on, expires_on }: Partial<Traveller>,
  today: Day,
): TravellerProblems {
  const ahead = { ru: 'Эта дата ещё не наступила', en: 'This date is in the future' };
  const unborn = { ru: 'Эта дата раньше даты рождения', en: 'This is before the date of birth' };
  const problems: TravellerProblems = {};
  for (const [field, day] of [
    ['birthday', birthday],
    ['issued_on', issued_on],
    ['entered_on', entered_on],
  ] as const) {
    if (!day || !isDay(day)) continue;
    if (day > today) problems[field] = ahead;
    else if (isDay(birthday) && day < birthday) problems[field] = unborn;
  }
  if (issued_on && expires_on && isDay(issued_on) && isDay(expires_on) && expires_on < issued_on)
    problems.expires_on = { ru: 'Эта дата раньше даты выдачи', en: 'This is before the date of issue' };
  return problems;
}

/**
 * Leaves out the fields that do not apply, gives numbers their one spelling, and says what is missing or wrong. Staff
 * see the document itself, so `allowsGaps` lets them leave out what it does not have.
 */
export function readTraveller<Typed extends Partial<Traveller>>(
  typed: Typed,
  today: Day,
  { allowsGaps = false } = {},
): { person: Typed; problems: TravellerProblems } {
  const fields = fieldsFor(typed, today);
  const given = fields.flatMap((field) => {
    const held = typed[field];
    const value = typeof held === 'string' ? plainText(held).replace(/ +/g, ' ').trim() : held;
    return value === undefined || value === '' ? [] : [[field, value] as const];
  });
  const person = Object.fromEntries(given) as Typed;
  const problems = dateProblems(person, today);
  for (const field of fields) {
    if (!allowsGaps && !person[field] && !OPTIONAL_FIELDS.includes(field))
      problems[field] = formatProblems['not-blank'];
  }
  for (const field of ['surname', 'name', 'patronymic'] as const)
    if (person[field]) person[field] = cleanName(person[field]);
  const numbers = [
    ['document_number', person.document],
    ['department', 'department'],
    ['migration_card', 'migration_card'],
  ] as const;
  for (const [field, kind] of numbers) {
    if (!person[field] || !kind) continue;
    const { value, problem } = readDocumentNumber(kind, person[field]);
    if (problem) problems[field] = problem;
    else person[field] = value;
  }
  if (person.document && !allowsGaps && !documentsFor(person, today).includes(person.document))
    problems.document = {
      ru: 'Для этого гостя нужен другой документ',
      en: 'This guest needs another kind of document',
    };
  return { person, problems };
}

export function hasExpired(
  { document, birthday, issued_on, expires_on, permit_until }: Traveller,
  today: Day,
): boolean {
  if ([expires_on, permit_until].some((last) => last && last < today)) return true;
  if (document === 'birth_certificate') return ageOn(birthday, addDays(today, -RENEWAL_DAYS)) >= PASSPORT_AGE;
  if (document !== 'internal_passport' || !issued_on) return false;
  return RENEWAL_AGES.some(
    (age) => ageOn(birthday, issued_on) < age && ageOn(birthday, addDays(today, -RENEWAL_DAYS - 1)) >= age,
  );
}

export function troublesOf(people: readonly Traveller[], today: Day): Trouble[] {
  const minors = people.filter((person) => isMinor(person, today));
  const troubles: Trouble[] = [];
  if (people.some((person) => hasExpired(person, today))) troubles.push('expired_document');
  if (minors.some(({ with_parent }) => !with_parent || minors.length === people.length)) troubles.push('child_alone');
  return troubles;
}
