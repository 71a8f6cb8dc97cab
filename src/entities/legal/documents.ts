import type { Language, Text } from '@contract/language';
import type { LegalDocument } from '@contract/legal';

/** Those with a page of their own. A consent is read where it is given. */
export const DOCUMENTS = ['rules', 'terms', 'privacy'] as const;
export type LegalPageName = (typeof DOCUMENTS)[number];

export const LEGAL_TITLES: Record<LegalDocument, Text> = {
  rules: { ru: 'Правила проживания', en: 'House rules' },
  terms: { ru: 'Условия бронирования', en: 'Terms and conditions' },
  privacy: { ru: 'Политика конфиденциальности', en: 'Privacy policy' },
  personalData: { ru: 'Согласие на обработку персональных данных', en: 'Consent to personal data processing' },
  consent: { ru: 'Согласие на обработку данных для регистрации', en: 'Consent to guest registration' },
  marketing: { ru: 'Согласие на рекламные письма', en: 'Consent to marketing emails' },
};

const PATHS: Record<LegalPageName, string> = {
  rules: '/rulesOfResidence',
  terms: '/termsAndConditions',
  privacy: '/privacyPolicy',
};

export function legalPath(document: LegalPageName, language: Language): string {
  return PATHS[document] + (language === 'en' ? 'En' : '');
}
