import type { KeyboardLayout } from '@/components/form/input-kinds';

/** A key is a text to type, or a command in braces. */
export type Key = string;
export type Page =
  'ru' | 'en' | 'email' | 'symbols' | 'phone' | 'digits' | 'decimal' | 'date' | 'serial' | 'passport' | 'certificate';

const rows = (...lines: string[]): Key[][] => lines.map((line) => line.split(' '));
const QWERTY = ['q w e r t y u i o p {backspace}', 'a s d f g h j k l'];
const pad = (corner: Key): Key[][] =>
  rows('1 2 3 {backspace}', '4 5 6 {next}', '7 8 9 {hide}', `${corner} 0 {gap} {gap}`);

export const PAGES: Record<Page, Key[][]> = {
  ru: rows(
    'й ц у к е н г ш щ з х ъ {backspace}',
    'ф ы в а п р о л д ж э ё',
    '{shift} я ч с м и т ь б ю - {next}',
    '{symbols} {en} , {space} . {hide}',
  ),
  en: rows(...QWERTY, "{shift} z x c v b n m ' - {next}", '{symbols} {ru} , {space} . {hide}'),
  email: rows(
    '1 2 3 4 5 6 7 8 9 0 {backspace}',
    'q w e r t y u i o p _ -',
    'a s d f g h j k l @ {next}',
    '{symbols} z x c v b n m . .ru .com {hide}',
  ),
  symbols: rows(
    '1 2 3 4 5 6 7 8 9 0 {backspace}',
    '@ # № % & * ( ) + = $',
    '! ? : ; " / _ - « » {next}',
    '{letters} , {space} . {hide}',
  ),
  phone: pad('+'),
  digits: pad('{gap}'),
  decimal: pad(','),
  date: pad('.'),
  serial: pad('{en}'),
  passport: rows(
    '1 2 3 4 5 6 7 8 9 0 {backspace}',
    'q w e r t y u i o p',
    'a s d f g h j k l {next}',
    'z x c v b n m - {space} {hide}',
  ),
  certificate: rows(
    'i v x 1 2 3 4 5 6 7 8 9 0 {backspace}',
    'й ц у к е н г ш щ з х ъ',
    'ф ы в а п р о л д ж э {next}',
    'я ч с м и т ь б ю - {space} {hide}',
  ),
};

/** Documents are numbered in capitals, so these have no Shift. */
export const CAPITAL_PAGES: readonly Page[] = ['passport', 'certificate'];

export function firstPage(layout: KeyboardLayout, language: 'ru' | 'en'): Page {
  if (layout === 'text' || layout === 'name') return language;
  return layout === 'latin' ? 'en' : layout;
}
