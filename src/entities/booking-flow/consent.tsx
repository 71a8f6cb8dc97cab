import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { LegalDocument } from '@contract/legal';
import { AgreementField } from '@/entities/legal/agreement-field';
import { LegalDialog } from '@/entities/legal/legal-dialog';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import styles from './booking.module.css';

const TEXTS = {
  accepting: { ru: 'Бронируя, вы принимаете условия отеля.', en: 'By booking you accept the hotel’s terms.' },
  terms: { ru: 'Условия', en: 'Terms' },
  rules: { ru: 'Правила', en: 'Rules' },
  privacy: { ru: 'Конфиденциальность', en: 'Privacy policy' },
} satisfies Texts;

/** The law wants consent to data processing to stand apart from the terms, and unticked. */
export function Consent(): ReactNode {
  const t = useT();
  const [shown, setShown] = useState<LegalDocument | null>(null);
  return (
    <>
      <AgreementField name="consent" label={t(COMMON.consent)} document="personalData" />
      <p className={styles.note}>{t(TEXTS.accepting)}</p>
      <div className={styles.documents}>
        {(['terms', 'rules', 'privacy'] as const).map((document) => (
          <Button key={document} variant="light" size="sm" onClick={() => setShown(document)}>
            {t(TEXTS[document])}
          </Button>
        ))}
      </div>
      <LegalDialog document={shown} onClose={() => setShown(null)} />
    </>
  );
}
