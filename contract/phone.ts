import { plainText, type Reading, refused } from './reading';

const RUSSIAN_NATIONAL_DIGITS = 10;
/** The area codes and services that begin with 8, like the prefix that Russians dial before any number. */
const CODES_LED_BY_8 = /^8(0[03489]|1[1-8]|2[01]|3[13-6]|4[0-8]|5[15-7]|6[0-35-79]|7[1-37-9])/;
/** Kazakhstan shares +7, and its codes begin with 7. */
const CODES_LED_BY_7 = /^7([0-25-7]|47)/;
/** The other codes under +7. Ten digits that begin otherwise are from abroad, most often from America. */
const OTHER_CODES =
  /^(9|3(0[12]|36|4[1-35-79]|5[1-3]|65|8[1-58]|9[0145])|4(01|1[1356]|2[13467]|7[1-5]|8[1-7]|9[1-689]))/;
/** No country code is the start of another. */
const COUNTRY_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
/** Where a number keeps its 0 after the country code, as in Italy. */
const KEEPS_ZERO = /^(39|37[89]|22[569]|24[12]|250|80[08])/;

const INCORRECT = refused('Некорректный телефон', 'Enter a valid phone number');
const TOO_SHORT = refused('Некорректный телефон: не хватает цифр', 'This phone number is too short');
const TOO_LONG = refused('Некорректный телефон: лишние цифры', 'This phone number is too long');
const NO_COUNTRY = refused(
  'Некорректный телефон: начните с + и кода страны',
  'Please begin with + and the country code',
);
const UNKNOWN_CODE = refused(
  'Некорректный телефон: в России нет такого кода. Иностранный номер начните с +',
  'For a number outside Russia, begin with + and the country code',
);
const SPARE_ZERO = refused(
  'Некорректный телефон: уберите 0 после кода страны',
  'Please leave out the 0 after the country code',
);

interface Dialled {
  /** With the country code, where it has one or is taken for Russian. */
  digits: string;
  hasPlus: boolean;
  text: string;
}

function dialled(typed: string): Dialled | null {
  // A whole number is often pasted after a +7 that was already typed.
  const text = plainText(typed)
    .trim()
    .replace(/^(tel:|\+7 *(?=\+))/i, '')
    .replace(/^\(\+/, '+(')
    // No country's code is 8 or begins with 89, so this is the Russian prefix with a plus before it.
    .replace(/^\+ ?8(?=[ (-]|9)(?=(?:\D*\d){10}$)/, '8')
    // In +44 (0)20 7946 0000 the 0 is dialled only from within the country.
    .replace(/^((?:\+|00) ?(\d{2,3}) ?)\(0\)/, (whole, start: string, code: string) =>
      KEEPS_ZERO.test(code) ? whole : start,
    );
  if (!/^\+?[\d ().-]+$/.test(text)) return null;
  const all = text.replace(/\D/g, '');
  const abroad = text.startsWith('+') ? all : /^(?:00|810)(\d{10,})$/.exec(all)?.[1];
  if (abroad !== undefined) return { digits: abroad.replace(/^7[78](?=\d{10}$)/, '7'), hasPlus: true, text };
  const digits = all.length === RUSSIAN_NATIONAL_DIGITS ? `7${all}` : all.replace(/^8(?=\d{10}$)/, '7');
  return { digits, hasPlus: false, text };
}

/**
 * Brings any usual spelling to `+79261234567`. Without a plus, 10 digits, or 11 led by 8, are a Russian number. It
 * asks no more than that, so it finds every phone that is stored. A new one must pass `readPhone`.
 */
export function normalizePhone(typed: string): string | null {
  const digits = dialled(typed)?.digits ?? '';
  return /^(7[1-9]\d{9}|[1-689]\d{6,14})$/.test(digits) ? `+${digits}` : null;
}

/** Ten digits that are really a prefix and nine digits. */
function lacksDigit(national: string, { hasPlus, text }: Dialled): boolean {
  if (!hasPlus && /^[78][ (-]/.test(text) && text.replace(/\D/g, '') === national) return true;
  if (national.startsWith('8')) return !CODES_LED_BY_8.test(national);
  return (hasPlus ? /^74?9/ : /^7/).test(national) && !CODES_LED_BY_7.test(national);
}

const hasKnownCode = (national: string): boolean =>
  [OTHER_CODES, CODES_LED_BY_7, CODES_LED_BY_8].some((codes) => codes.test(national));

/** A Russian number with a digit too many would pass for one of Turkey, Germany or Vietnam. */
const hasSpareDigit = (digits: string): boolean =>
  /^(9\d{10}|49[59]\d{8})$/.test(digits) || (/^8\d{11}$/.test(digits) && hasKnownCode(digits.slice(1)));

/** The one rule for a phone that is typed into a form, sent to the API or imported. */
export function readPhone(typed: string): Reading<string> {
  const number = dialled(typed);
  if (!number) return INCORRECT;
  const { digits, hasPlus } = number;
  if (!hasPlus && /^7?0/.test(digits)) return NO_COUNTRY;
  if (!hasPlus && digits.length < RUSSIAN_NATIONAL_DIGITS) return TOO_SHORT;
  if (!hasPlus && hasSpareDigit(digits)) return TOO_LONG;
  // A Russian mobile with a plus and no 7 would pass for a number of Turkey, India or Pakistan.
  if (/^9[0-4]\d{8}$/.test(digits)) return TOO_SHORT;
  if (digits.startsWith('7')) {
    const national = digits.slice(1);
    if (national.length > RUSSIAN_NATIONAL_DIGITS) return TOO_LONG;
    if (national.length < RUSSIAN_NATIONAL_DIGITS || lacksDigit(national, number)) return TOO_SHORT;
    if (!hasPlus && !hasKnownCode(national)) return UNKNOWN_CODE;
  } else if (digits.replace(COUNTRY_CODE, '').startsWith('0') && !KEEPS_ZERO.test(digits)) return SPARE_ZERO;
  const value = normalizePhone(typed);
  return value === null ? INCORRECT : { value };
}

/** A Russian number in its usual groups; any other as it is. */
export function formatPhone(phone: string): string {
  return phone.replace(/^\+7(\d{3})(\d{3})(\d\d)(\d\d)$/, '+7 ($1) $2-$3-$4');
}
