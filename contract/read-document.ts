import type { DocumentKind } from './traveller-schema';
import { plainText, type Reading, refused } from './reading';

type NumberKind = DocumentKind | 'department' | 'migration_card';

const [LATIN, CYRILLIC] = ['ABEKMHOPCTXY', 'АВЕКМНОРСТХУ'];
const inLatin = (text: string): string => text.replace(/[А-Я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
const inCyrillic = (text: string): string =>
  text.replace(/[A-Z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter);

/** A Russian keyboard has no Roman numerals, so people make them of 1, У and Х. */
const inRoman = (text: string): string => text.replaceAll('1', 'I').replaceAll('У', 'V').replaceAll('Х', 'X');

interface NumberFormat {
  /** Gives the usual spelling of capitals and digits that have nothing between them. */
  read: (bare: string) => string | undefined;
  expected: [ru: string, en: string];
}

const inParts =
  (pattern: RegExp, between: string) =>
  (bare: string): string | undefined =>
    pattern.exec(bare)?.slice(1).join(between);

const FORMATS: Record<NumberKind, NumberFormat> = {
  internal_passport: {
    read: inParts(/^(\d{4})(\d{6})$/, ' '),
    expected: ['Нужно 10 цифр: серия и номер', 'Enter 10 digits: the series and the number'],
  },
  travel_passport: {
    read: inParts(/^(\d{2})(\d{7})$/, ' '),
    expected: ['Нужно 9 цифр: серия и номер', 'Enter 9 digits: the series and the number'],
  },
  driving_licence: {
    read: (bare) => inParts(/^(\d{2}(?:\d{2}|[А-Я]{2}))(\d{6})$/, ' ')(inCyrillic(bare)),
    expected: ['Нужно 10 знаков: серия и номер', 'Enter 10 characters: the series and the number'],
  },
  birth_certificate: {
    read(bare) {
      const [, numeral = '', letters = '', digits] = /^([IVXLC1УХ]{1,7})([A-ZА-ЯЁ]{2})(\d{6})$/.exec(bare) ?? [];
      return digits && /^[А-ЯЁ]{2}$/.test(inCyrillic(letters))
        ? `${inRoman(numeral)}-${inCyrillic(letters)} ${digits}`
        : undefined;
    },
    expected: ['Нужны серия и номер, например IV-КЛ 123456', 'Enter the series and the number, such as IV-КЛ 123456'],
  },
  foreign_passport: {
    read: (bare) => /^[A-Z\d]{5,20}$/.exec(inLatin(bare))?.[0],
    expected: ['Нужны латинские буквы и цифры, как в паспорте', 'Use Latin letters and digits, as in the passport'],
  },
  department: {
    read: inParts(/^(\d{3})(\d{3})$/, '-'),
    expected: ['Нужно 6 цифр, например 770-001', 'Enter 6 digits, such as 770-001'],
  },
  migration_card: {
    read: inParts(/^(\d{4})(\d{7,9})$/, ' '),
    expected: ['Нужны 4 цифры серии и 7 цифр номера', 'Enter the 4-digit series and the 7-digit number'],
  },
};

/** Reads 45 19 123456, серия 4519 № 123456, iv-кл 204816 and the like. */
export function readDocumentNumber(kind: NumberKind, typed: string): Reading<string> {
  const { read, expected } = FORMATS[kind];
  const value = read(
    plainText(typed)
      .toUpperCase()
      .replace(/СЕРИЯ|НОМЕР|[ №#.,-]/g, ''),
  );
  return value === undefined ? refused(...expected) : { value };
}
