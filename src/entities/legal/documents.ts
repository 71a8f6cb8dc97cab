import type { LegalDocument } from '@contract/api/content';
import type { Language, Text } from '@contract/language';

export const DOCUMENTS: readonly LegalDocument[] = ['rules', 'terms', 'privacy'];

export const LEGAL_TITLES: Record<LegalDocument, Text> = {
  rules: { ru: 'Правила проживания', en: 'Rules of residence' },
  terms: { ru: 'Условия бронирования', en: 'Terms and conditions' },
  privacy: { ru: 'Политика конфиденциальности', en: 'Privacy policy' },
};

const PATHS: Record<LegalDocument, string> = {
  rules: '/rulesOfResidence',
  terms: '/termsAndConditions',
  privacy: '/privacyPolicy',
};

export function legalPath(document: LegalDocument, language: Language): string {
  return PATHS[document] + (language === 'en' ? 'En' : '');
}
