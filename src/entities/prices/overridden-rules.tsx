import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  staffMay: {
    ru: 'Гостю сайт бы отказал, но сотрудник может сделать исключение.',
    en: 'A guest would be refused, but staff can make an exception.',
  },
} satisfies Texts;

/** Tells staff which conditions of sale they are about to set aside. */
export function OverriddenRules({ rules }: { rules: readonly string[] | undefined }): ReactNode {
  const t = useT();
  return rules && <Alert color="yellow">{[...rules, t(TEXTS.staffMay)].join('. ')}</Alert>;
}
