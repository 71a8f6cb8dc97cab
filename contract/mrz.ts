import { parse } from 'mrz';
import type { Traveller } from './traveller-schema';
import { countryOfPassport } from './countries';
import { type Day, isDay } from './dates';
import { LONGEST_TERM_YEARS } from './read-day';
import { type Reading, refused } from './reading';
import { RUSSIA } from './travellers';

/** By a zone's whole length: passports have two lines of 44, and ID cards three of 30 or two of 36. */
const LINE_LENGTHS: Record<number, number | undefined> = { 88: 44, 90: 30, 72: 36 };
const INTERNAL_PASSPORT = 'PNRUS';
/** An internal passport spells a name letter for letter. */
const [CODED, CYRILLIC] = ['ABVGDE2JZIQKLMNOPRSTUFHC34WXY9678', 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'];
const WEIGHTS = [7, 3, 1];

const MISREAD = refused(
  'Документ не прочитался. Приложите его ещё раз или введите данные вручную.',
  'The document could not be read. Scan it again, or type the details in.',
);
const OTHER_DOCUMENT = refused(
  'Этот документ не подходит для заселения. Приложите паспорт или введите данные вручную.',
  'This document cannot be used for check-in. Scan a passport, or type the details in.',
);

/** Whether a scan is meant as a document's machine-readable zone, however badly it was read. */
export const looksLikeMrz = (scanned: string): boolean => scanned.includes('<');

function linesOf(scanned: string): string[] {
  const zone = scanned.replace(/\s/g, '').toUpperCase();
  const length = LINE_LENGTHS[zone.length];
  return (length && /^[A-Z\d<]+$/.test(zone) && zone.match(new RegExp(`.{${length}}`, 'g'))) || [];
}

const nameZoneOf = ([first = '', , third]: string[]): string => third ?? first.slice(5);

/** A name that fills its line to the end may go on in the document itself. */
export const mayHaveCutName = (scanned: string): boolean => /[^<]$/.test(nameZoneOf(linesOf(scanned)));

const capitalized = (name: string): string =>
  name.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());

/** The words of the surname, and those of the given names. */
function wordsOf(zone: string): [string[], string[]] {
  const [surname = [], ...given] = zone.split('<<').map((part) => part.split('<').filter(Boolean).map(capitalized));
  return [surname, given.flat()];
}

/** A zone has no centuries: the date is the latest one that is not after `last`. */
function dayUpTo(last: Day, written: string | null | undefined): Day | undefined {
  const rest = written?.replace(/^(\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  return [`20${rest}`, `19${rest}`].find((day) => isDay(day) && day <= last);
}

function checkDigit(text: string): string {
  const values = text.split('').map((sign, index) => (parseInt(sign, 36) || 0) * (WEIGHTS[index % 3] ?? 0));
  return String(values.reduce((sum, value) => sum + value, 0) % 10);
}

/** `mrz` takes neither the digits in these names nor the missing date of expiry. */
function readInternalPassport([first = '', second = '']: string[], today: Day): Reading<Partial<Traveller>> {
  const found = /^(\d{9})(\d)RUS(\d{6})(\d)([MF])<{6}[<0](\d{13}<)(\d)(\d)$/.exec(second);
  // No name has a 0, a 1 or a 5, so these are letters that the scanner mistook.
  const coded = first.slice(5).replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('5', 'S');
  if (!found) return MISREAD;
  const [, number = '', ofNumber, born = '', ofBorn, sex, extra = '', ofExtra, ofAll] = found;
  const all = second.slice(0, 10) + second.slice(13, 20) + second.slice(21, 43);
  if ([number, born, extra, all].map(checkDigit).join() !== [ofNumber, ofBorn, ofExtra, ofAll].join()) return MISREAD;

  const issued = dayUpTo(today, extra.slice(1, 7));
  const birthday = issued && dayUpTo(issued, born);
  const [surname, given] = wordsOf(coded.replace(/[^<]/g, (sign) => CYRILLIC.charAt(CODED.indexOf(sign))));
  if (!birthday || surname.length === 0) return MISREAD;
  const patronymicWords = /^(Оглы|Кызы|Угли|Кизи|Уулу)$/.test(given.at(-1) ?? '') ? 2 : 1;
  const [father, ...particle] = given.splice(Math.max(1, given.length - patronymicWords));
  return {
    value: {
      surname: surname.join('-'),
      name: given.join('-') || undefined,
      patronymic: father && [father, ...particle.map((word) => word.toLowerCase())].join(' '),
      sex: sex === 'F' ? 'female' : 'male',
      birthday,
      citizenship: RUSSIA,
      document: 'internal_passport',
      document_number: `${number.slice(0, 3)}${extra.charAt(0)} ${number.slice(3)}`,
      issued_on: issued,
      department: `${extra.slice(7, 10)}-${extra.slice(10, 13)}`,
    },
  };
}

function readIcaoDocument(lines: string[], today: Day): Reading<Partial<Traveller>> {
  const { valid, fields, documentNumber } = parse(lines, { autocorrect: true });
  if (!valid || !documentNumber || !fields.lastName) return MISREAD;
  const citizenship = countryOfPassport(fields.nationality ?? fields.issuingState ?? '');
  const isRussian = citizenship === RUSSIA;
  const isRussianPassport = fields.issuingState === 'RUS' && fields.documentCode?.startsWith('P');
  if (!citizenship || (isRussian && !isRussianPassport)) return OTHER_DOCUMENT;
  // With no room left for a given name, `mrz` repeats the surname in its place.
  const name = fields.firstName === fields.lastName && !nameZoneOf(lines).includes('<<') ? '' : fields.firstName;
  const number = documentNumber.replaceAll(' ', '');
  return {
    value: {
      surname: capitalized(fields.lastName),
      name: capitalized(name?.trim() ?? '') || undefined,
      sex: (['female', 'male'] as const).find((sex) => sex === fields.sex),
      birthday: dayUpTo(today, fields.birthDate),
      citizenship,
      document: isRussian ? 'travel_passport' : 'foreign_passport',
      document_number: isRussian ? `${number.slice(0, 2)} ${number.slice(2)}` : number,
      expires_on: dayUpTo(`${Number(today.slice(0, 4)) + LONGEST_TERM_YEARS}-12-31`, fields.expirationDate),
    },
  };
}

/** What a document's machine-readable zone says of its holder. */
export function readMrz(scanned: string, today: Day): Reading<Partial<Traveller>> {
  const lines = linesOf(scanned);
  const [first] = lines;
  if (!first) return MISREAD;
  const isVisa = first.startsWith('V');
  if (isVisa) return OTHER_DOCUMENT;
  const reading = (first.startsWith(INTERNAL_PASSPORT) ? readInternalPassport : readIcaoDocument)(lines, today);
  if (reading.problem) return reading;
  return { value: Object.fromEntries(Object.entries(reading.value).filter(([, value]) => value !== undefined)) };
}
