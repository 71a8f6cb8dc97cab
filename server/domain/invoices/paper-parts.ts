import type { Paper } from '@contract/api/desk-documents';
import { type Day, formatDay } from '@contract/dates';
import { type Language, LOCALES, type Text } from '@contract/language';
import { type Kopecks, KOPECKS_PER_ROUBLE } from '@contract/money';
import { formatPhone } from '@contract/phone';
import type { Context } from '../../platform/core/context';
import { type Taxed, taxNotes } from '../pricing/taxes';

// What a bill, an invoice and an act have in common.

export const PAPER_WORDS = {
  quantity: { ru: 'Кол-во', en: 'Qty' },
  price: { ru: 'Цена, ₽', en: 'Price, ₽' },
  amount: { ru: 'Сумма, ₽', en: 'Amount, ₽' },
  signature: { ru: 'подпись, фамилия и инициалы', en: 'signature and name' },
} satisfies Record<string, Text>;

const WITH_KOPECKS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const FIGURES = {
  ru: new Intl.NumberFormat(LOCALES.ru, WITH_KOPECKS),
  en: new Intl.NumberFormat(LOCALES.en, WITH_KOPECKS),
};

/** A sum as a column of figures needs it: always with kopecks, and with no currency sign. */
export function figure(amount: Kopecks, language: Language): string {
  return (amount < 0 ? '−' : '') + FIGURES[language].format(Math.abs(amount) / KOPECKS_PER_ROUBLE);
}

export const longDay = (day: Day, language: Language): string =>
  formatDay(day, language, { day: 'numeric', month: 'long', year: 'numeric' });

export function letterheadOf({ hotel }: Context, language: Language): Paper['letterhead'] {
  const contacts = [hotel.phone && formatPhone(hotel.phone), hotel.email].filter(Boolean).join(' · ');
  return { name: hotel.name[language], lines: [hotel.address[language], contacts].filter(Boolean) };
}

export function totalOf(label: Text, amount: Kopecks, language: Language, is_main = false): Paper['totals'][number] {
  const value = figure(amount, language);
  return { label: label[language], value: language === 'ru' ? `${value}\u00a0₽` : `₽${value}`, is_main };
}

export function taxRemarks(sold: readonly Taxed[], language: Language): Paper['totals'] {
  return sold.length === 0
    ? []
    : taxNotes(sold).map((note) => ({ label: note[language], value: null, is_main: false }));
}

export function notesOf(texts: readonly Text[], language: Language): Paper['notes'] {
  return texts.map((text) => ({ text: text[language], is_main: false }));
}

/** Leaves out the facts that are not known. */
export function factsOf(
  facts: readonly [label: Text, value: string | undefined][],
  language: Language,
): Paper['facts'] {
  return facts.flatMap(([label, value]) => (value ? { label: label[language], value } : []));
}
