/** The last three are consents: to processing a guest's details, to registration at check-in, and to marketing mail. */
export const LEGAL_DOCUMENTS = ['rules', 'terms', 'privacy', 'personalData', 'consent', 'marketing'] as const;
export type LegalDocument = (typeof LEGAL_DOCUMENTS)[number];
