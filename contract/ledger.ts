import type { Text } from './language';

export const DESK_METHODS = ['cash', 'terminal', 'transfer'] as const;
export type DeskMethod = (typeof DESK_METHODS)[number];

export const LEDGER_METHODS = [...DESK_METHODS, 'card', 'sbp', 'imported', 'site', 'linked'] as const;
export type LedgerMethod = (typeof LEDGER_METHODS)[number];

export const METHOD_NAMES: Record<LedgerMethod, Text> = {
  cash: { ru: 'Наличные', en: 'Cash' },
  terminal: { ru: 'Терминал', en: 'Card terminal' },
  transfer: { ru: 'Перевод', en: 'Bank transfer' },
  card: { ru: 'Карта онлайн', en: 'Card online' },
  sbp: { ru: 'СБП', en: 'SBP' },
  imported: { ru: 'Оплачено до импорта', en: 'Paid before the import' },
  site: { ru: 'Через площадку', en: 'Through the travel site' },
  linked: { ru: 'Через TravelLine', en: 'Through TravelLine' },
};

/** Whose folio it is. A `site` is a travel site that collects the guest's money. */
export const PAYERS = ['guest', 'company', 'site'] as const;
export type Payer = (typeof PAYERS)[number];

export const PAYER_NAMES: Record<Payer, Text> = {
  guest: { ru: 'Гость', en: 'Guest' },
  company: { ru: 'Компания', en: 'Company' },
  site: { ru: 'Площадка', en: 'Travel site' },
};

/** The `item` of both entries by which a deposit pays a bill: the deposit that ends, and the payment that it becomes. */
export const APPLIED_DEPOSIT = 'deposit:applied';

/** The `item` of a penalty that is for not arriving, rather than for cancelling late. */
export const NO_SHOW_FEE = 'penalty:no_show';
