import type { SandboxOutcome } from '@contract/api/payments';
import { formatProblems } from '@contract/formats';
import type { Text } from '@contract/language';
import { sum } from '@contract/money';
import type { ProviderCard } from '../../providers/payments/provider';

export const CARD_FIELDS = ['number', 'cardholder', 'month', 'year', 'cvv'] as const;
export type CardField = (typeof CARD_FIELDS)[number];
export type CardForm = Record<CardField, string>;
export type CardProblems = Partial<Record<CardField, Text>>;

/** The first two are also cards of YooKassa's test shop. Any other valid number is approved. */
export const TEST_CARDS: Record<SandboxOutcome, string> = {
  approve: '5555 5555 5555 4444',
  decline: '5555 5555 5555 4600',
  stall: '5555 5555 5555 4006',
};

const digitsOf = (text: string): string => text.replace(/[\s-]/g, '');
const expiryOf = ({ month, year }: CardForm): string => `20${year.slice(-2)}-${month.padStart(2, '0')}`;

function passesLuhn(digits: string): boolean {
  const weighted = Array.from(digits, Number)
    .reverse()
    .map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return sum(weighted) % 10 === 0;
}

/** `thisMonth` is `yyyy-MM`. */
export function checkCardForm(form: CardForm, thisMonth: string): CardProblems {
  const problems: CardProblems = {};
  const number = digitsOf(form.number);
  if (!/^\d{13,19}$/.test(number) || !passesLuhn(number))
    problems.number = { ru: 'Некорректный номер карты', en: 'Incorrect card number' };
  if (!/^(0?[1-9]|1[0-2])$/.test(form.month)) problems.month = { ru: 'От 01 до 12', en: 'From 01 to 12' };
  if (!/^(20)?\d\d$/.test(form.year)) problems.year = { ru: 'Некорректный год', en: 'Incorrect year' };
  else if (!problems.month && expiryOf(form) < thisMonth)
    problems.year = { ru: 'Срок истёк', en: 'The card has expired' };
  if (!/^\d{3}$/.test(form.cvv)) problems.cvv = { ru: 'Некорректный CVV', en: 'Incorrect CVV' };
  for (const field of CARD_FIELDS) if (form[field] === '') problems[field] = formatProblems['not-blank'];
  return problems;
}

function brandOf(number: string): string {
  if (/^220[0-4]/.test(number)) return 'Mir';
  if (/^[25]/.test(number)) return 'MasterCard';
  return number.startsWith('4') ? 'Visa' : 'Unknown';
}

/** All that is kept of a checked form. */
export function readCardForm(form: CardForm): { outcome: SandboxOutcome; card: Omit<ProviderCard, 'id'> } {
  const number = digitsOf(form.number);
  const outcome = (['decline', 'stall'] as const).find((name) => digitsOf(TEST_CARDS[name]) === number) ?? 'approve';
  return { outcome, card: { brand: brandOf(number), last4: number.slice(-4), expiry: expiryOf(form) } };
}
