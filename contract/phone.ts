import { plainText, type Reading, refused } from './reading';

const RUSSIAN_NATIONAL_DIGITS = 10;
/** The area codes and services that begin with 8, like the prefix that Russians dial before any number. */
const CODES_LED_BY_8 = /^8(0[03489]|1[1-8]|2[01]|3[13-6]|4[0-8]|5[15-7]|6[0-35-79]|7[1-37-9])/;
/** Kazakhstan shares +7, and its codes begin with 7. */
const CODES_LED_BY_7 = /^7([0-25-7]|47)/;

const INCORRECT = refused('Некорректный телефон', 'Incorrect phone');
const TOO_SHORT = refused('Некорректный телефон: не хватает цифр', 'Incorrect phone: it is too short');
const TOO_LONG = refused('Некорректный телефон: лишние цифры', 'Incorrect phone: it is too long');
const NO_COUNTRY = refused(
  'Некорректный телефон: начните с + и кода страны',
  'Incorrect phone: begin with + and the country code',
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
    .replace(/^\(\+/, '+(');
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
  return !hasPlus && national.startsWith('7') && !CODES_LED_BY_7.test(national);
}

/** The one rule for a phone that is typed into a form, sent to the API or imported. */
export function readPhone(typed: string): Reading<string> {
  const number = dialled(typed);
  if (!number) return INCORRECT;
  const { digits, hasPlus } = number;
  if (!hasPlus && /^7?0/.test(digits)) return NO_COUNTRY;
  if (!hasPlus && digits.length < RUSSIAN_NATIONAL_DIGITS) return TOO_SHORT;
  // A Russian number with a digit too many would pass for one of Turkey, India or Germany.
  if (!hasPlus && /^(9\d{10}|49[59]\d{8}|8(9\d\d|49[59])\d{8})$/.test(digits)) return TOO_LONG;
  if (digits.startsWith('7')) {
    const national = digits.slice(1);
    if (national.length > RUSSIAN_NATIONAL_DIGITS) return TOO_LONG;
    if (national.length < RUSSIAN_NATIONAL_DIGITS || lacksDigit(national, number)) return TOO_SHORT;
  }
  const value = normalizePhone(typed);
  return value === null ? INCORRECT : { value };
}

/** A Russian number in its usual groups; any other as it is. */
export function formatPhone(phone: string): string {
  return phone.replace(/^\+7(\d{3})(\d{3})(\d\d)(\d\d)$/, '+7 ($1) $2-$3-$4');
}
