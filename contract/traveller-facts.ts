import { writeDay } from './read-day';
import type { Traveller } from './traveller-schema';
import { countryName } from './countries';
import type { Language, Text } from './language';
import { DOCUMENT_NAMES, FIELD_NAMES, PERMIT_NAMES, PURPOSE_NAMES, SEX_NAMES } from './traveller-words';
import type { TravellerField } from './travellers';

/** The order of the card, the export and the desk's pages. */
export const TRAVELLER_FIELDS = Object.keys(FIELD_NAMES) as TravellerField[];

const DAY_FIELDS: readonly TravellerField[] = ['birthday', 'issued_on', 'expires_on', 'permit_until', 'entered_on'];
export const isDayField = (field: TravellerField): boolean => DAY_FIELDS.includes(field);

export const wholeName = ({ surname, name, patronymic }: Traveller): string =>
  [surname, name, patronymic].filter(Boolean).join(' ');

/** Empty for a field that was left out. */
export function fieldInWords(person: Traveller, field: TravellerField, language: Language): string {
  const { sex, citizenship, document, permit, purpose } = person;
  const value = person[field];
  if (value === undefined) return '';
  if (typeof value === 'boolean') return (value ? { ru: 'Да', en: 'Yes' } : { ru: 'Нет', en: 'No' })[language];
  if (field === 'citizenship') return countryName(citizenship, language);
  const named: Partial<Record<TravellerField, Text>> = {
    document: DOCUMENT_NAMES[document],
    sex: sex && SEX_NAMES[sex],
    permit: permit && PERMIT_NAMES[permit],
    purpose: purpose && PURPOSE_NAMES[purpose],
  };
  return named[field]?.[language] ?? (isDayField(field) ? writeDay(value) : value);
}
