import { formats } from '@contract/formats';
import type { Column } from '@contract/imports';
import type { Text } from '@contract/language';
import type { Company } from '../../domain/folios/tables';
import { checkPhone } from '../../services/identity/phones';
import { parseDigits } from './numbers';
import { BadCell, failCell } from './report';
import { parseLabel, parseLine, parseText, type RowReader } from './row-reader';

// Who a row is about: names, contacts and the company.

const MAX_ADDRESS_LENGTH = 500;
const MAX_NAMES_LENGTH = 2000;
const PATRONYMIC = /(вич|вна|ична|ьич)$/i;
/** What people write where there is nothing to write. */
export const NOTHING = /^([-–—.?_ ]+|0|нет|не указана?|отсутствует|n\/a|no|none|null)$/i;

/** What stands in a column of companies for a guest who has none. */
const NO_COMPANY = /^((физ\.?|физическое|частное) ?лицо|individual|private( person)?)$/i;

export interface Name {
  surname: string;
  name: string;
}

function splitName(whole: string, isSurnameFirst: boolean): Name {
  const comma = whole.indexOf(',');
  if (comma >= 0) return { surname: whole.slice(0, comma).trim(), name: whole.slice(comma + 1).trim() };
  const words = whole.split(' ');
  // Of three words, a patronymic follows the name wherever the surname stands.
  const [isSecond, isThird] = [1, 2].map((index) => words.length === 3 && PATRONYMIC.test(words[index] ?? ''));
  const comesFirst = isSecond === isThird ? isSurnameFirst : isThird;
  return { surname: (comesFirst ? words.shift() : words.pop()) ?? '', name: words.join(' ') };
}

/** "Anna Lee, Tom Lee" is two guests, and "Lee, Anna" is one. */
function splitGuests(cell: string): Name[] {
  return parseText(cell, MAX_NAMES_LENGTH)
    .split(/\s*[;\n]\s*/)
    .flatMap((part) => {
      const names = part.split(/\s*,\s*/);
      return names.every((name) => name.includes(' ')) ? names : [part];
    })
    .filter(Boolean)
    .map((whole) => splitName(parseLine(whole), false));
}

/** Whoever booked comes first. */
export function readNames(reader: RowReader): [Name, ...Name[]] {
  const [listed, ...others] = reader.optional('guests', splitGuests) ?? [];
  const whole =
    reader.optional('surnameFirst', (cell) => splitName(parseLine(cell), true)) ??
    reader.optional('surnameLast', (cell) => splitName(parseLine(cell), false)) ??
    listed;
  const surname = reader.optional('surname', parseLine) ?? whole?.surname ?? '';
  return [{ surname, name: reader.optional('name', parseLine) ?? whole?.name ?? '' }, ...others];
}

/** A cell may hold several, with a mark between them or only a space. */
function phonesIn(cell: string): string[] {
  const { value, problem } = checkPhone(parseDigits(cell));
  if (!problem) return [value];
  for (const mark of [/[,;/\n]|\s(?:и|или|or)\s/, /\s(?=\+)/, /(?<=(?:\d\D*){11})\s(?=[+78])/]) {
    const phones = cell
      .slice(0, MAX_ADDRESS_LENGTH)
      .split(mark)
      .flatMap((part) => checkPhone(part).value ?? []);
    if (phones.length > 0 && mark.test(cell.slice(0, MAX_ADDRESS_LENGTH))) return [...phones, ''];
  }
  return failCell(
    `нужен телефон, например +7 900 111-22-33. ${problem.ru}`,
    `expected one phone, such as +7 900 111-22-33. ${problem.en}`,
  );
}

function emailsIn(cell: string): string[] {
  const emails = cell.split(/[\s,;]+/).filter(Boolean);
  return emails.every((email) => formats.email(email))
    ? emails
    : failCell('нужен адрес почты', 'expected one email address');
}

interface ContactKind {
  columns: Column[];
  parse: (cell: string) => string[];
  isNothing: (cell: string) => boolean;
  none: Text;
  several: Text;
}

const PHONE: ContactKind = {
  columns: ['mobile', 'phone'],
  parse: phonesIn,
  isNothing: (cell) => !/[1-9]/.test(cell),
  none: { ru: 'телефон не распознан, бронь будет без него', en: 'what is not a phone was left out' },
  several: {
    ru: 'телефонов несколько, взят один: мобильный или первый',
    en: 'of several phones, the mobile or the first was taken',
  },
};

const EMAIL: ContactKind = {
  columns: ['email'],
  parse: emailsIn,
  isNothing: (cell) => NOTHING.test(cell),
  none: { ru: 'почта не распознана, бронь будет без неё', en: 'what is not an email address was left out' },
  several: { ru: 'адресов почты несколько, взят первый', en: 'of several email addresses, the first was taken' },
};

function readContact(reader: RowReader, kind: ContactKind, skipsBad: boolean): string {
  const isEither = (reader.cells.contact?.includes('@') ?? false) === (kind === EMAIL);
  const parse = (cell: string): string[] | undefined => {
    try {
      if (!kind.isNothing(cell)) return kind.parse(cell);
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      reader.report.hasBadContacts = true;
      if (!skipsBad) throw new BadCell(error.text);
    }
    return reader.remark(kind.none.ru, kind.none.en);
  };
  const columns: Column[] = isEither ? [...kind.columns, 'contact'] : kind.columns;
  const found = columns.flatMap((column) => reader.optional(column, parse) ?? []);
  if (new Set(found).size > 1) reader.remark(kind.several.ru, kind.several.en);
  return found[0] ?? '';
}

export function readContacts(reader: RowReader, skipsBad: boolean): { phone: string; email: string } {
  return { phone: readContact(reader, PHONE, skipsBad), email: readContact(reader, EMAIL, skipsBad) };
}

/** What is missing for an invoice can be added at the desk. */
export function readCompany(reader: RowReader): Company | undefined {
  const name = reader.optional('company', parseLine);
  if (!name || NOTHING.test(name) || NO_COMPANY.test(name)) return undefined;
  reader.remark('проживание записано на счёт компании', 'the stay is on the company’s bill');
  // A spreadsheet drops the zero with which some regions' numbers begin.
  const digits = (column: Column, ...lengths: number[]): string | undefined =>
    reader.optional(column, (cell) => {
      const label = parseLabel(cell);
      return NOTHING.test(label) ? undefined : lengths.includes(label.length + 1) ? `0${label}` : label;
    });
  return {
    name,
    inn: digits('inn', 10, 12) ?? '',
    kpp: digits('kpp', 9),
    phone: reader.optional('companyPhone', (cell) => checkPhone(cell).value ?? parseLine(cell)) ?? '',
    address: reader.optional('companyAddress', (cell) => parseText(cell, MAX_ADDRESS_LENGTH)) ?? '',
  };
}
