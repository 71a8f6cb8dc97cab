import type { LegalDocument } from '@contract/api/content';
import type { Language, Text } from '@contract/language';

/** Those with a page of their own. The consent is read where it is given. */
export const DOCUMENTS = ['rules', 'terms', 'privacy'] as const;
export type LegalPageName = (typeof DOCUMENTS)[number];

export const LEGAL_TITLES: Record<LegalDocument, Text> = {
  rules: { ru: 'Правила проживания', en: 'Rules of residence' },
  terms: { ru: 'Условия бронирования', en: 'Terms and conditions' },
  privacy: { ru: 'Политика конфиденциальности', en: 'Privacy policy' },
  consent: { ru: 'Согласие на обработку данных', en: 'Consent to registration' },
};

const PATHS: Record<LegalPageName, string> = {
  rules: '/rulesOfResidence',
  terms: '/termsAndConditions',
  privacy: '/privacyPolicy',
};

export function legalPath(document: LegalPageName, language: Language): string {
  return PATHS[document] + (language === 'en' ? 'En' : '');
}
