import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Text } from '@contract/language';
import type { LegalDocument } from '@contract/legal';
import { CheckboxField } from '@/components/form/fields';
import { useT } from '@/i18n/translate';
import styles from './agreement-field.module.css';
import { LEGAL_TITLES } from './documents';
import { LegalDialog } from './legal-dialog';

const READ: Text = { ru: 'Текст', en: 'Read' };

interface AgreementFieldProps {
  name: string;
  label: string;
  document: LegalDocument;
}

/** A box to tick, beside the text that it agrees to. */
export function AgreementField({ name, label, document }: AgreementFieldProps): ReactNode {
  const t = useT();
  const [isReading, setReading] = useState(false);
  return (
    <div className={styles.agreement}>
      <CheckboxField name={name} label={label} />
      <Button
        variant="light"
        size="sm"
        aria-label={`${t(READ)}: ${t(LEGAL_TITLES[document])}`}
        onClick={() => setReading(true)}
      >
        {t(READ)}
      </Button>
      <LegalDialog document={isReading ? document : null} onClose={() => setReading(false)} />
    </div>
  );
}
