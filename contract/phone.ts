const RUSSIAN_NATIONAL_DIGITS = 10;
const MAX_PHONE_DIGITS = 15;

/** Brings any usual spelling to `+79261234567`. Without a plus, 10 digits, or 11 led by 8, are a Russian number. */
export function normalizePhone(typed: string): string | null {
  const text = typed.trim();
  if (!/^\+?[\d\s().\-\u2010-\u2015]+$/.test(text)) return null;
  let digits = text.replace(/\D/g, '');
  if (!text.startsWith('+')) {
    if (digits.length === RUSSIAN_NATIONAL_DIGITS) digits = `7${digits}`;
    else if (/^8\d{10}$/.test(digits)) digits = `7${digits.slice(1)}`;
  }
  const isWhole = digits.startsWith('7') ? /^7[1-9]\d{9}$/.test(digits) : /^[1-9]\d{6,14}$/.test(digits);
  return isWhole ? `+${digits}` : null;
}

/** What a phone field keeps of its text: a plus and digits. An empty field takes a first 8 or 9 as Russian. */
export function parsePhoneInput(typed: string): string {
  let digits = typed.replace(/\D/g, '');
  if (!typed.includes('+')) {
    if (digits === '') return '';
    const whole = normalizePhone(digits);
    if (whole && digits.length >= RUSSIAN_NATIONAL_DIGITS) return whole;
    digits = digits.replace(/^8/, '7').replace(/^9/, '79');
  }
  return `+${digits.slice(0, digits.startsWith('7') ? RUSSIAN_NATIONAL_DIGITS + 1 : MAX_PHONE_DIGITS)}`;
}

/** Masks a Russian number, whole or in part. It never ends in punctuation, so Backspace always meets a digit. */
export function formatPhone(phone: string): string {
  const groups = /^\+7(\d{1,3})(\d{0,3})(\d{0,2})(\d{0,2})$/.exec(phone);
  if (!groups) return phone;
  const separators = [' (', ') ', '-', '-'];
  return `+7${groups
    .slice(1)
    .map((group, index) => (group ? `${separators[index]}${group}` : ''))
    .join('')}`;
}
