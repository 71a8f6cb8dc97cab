import type { ReactNode } from 'react';
import type { Signature } from '@contract/traveller-schema';
import { signaturePath } from '@contract/signature';
import { SIGNATURE_BOX } from '@contract/travellers';
import { useT } from '@/i18n/translate';
import styles from './travellers.module.css';

const LABEL = { ru: 'Подпись гостя', en: 'The guest’s signature' };

export function SignatureView({ signature }: { signature: Signature }): ReactNode {
  const t = useT();
  const { width, height } = SIGNATURE_BOX;
  return (
    <svg role="img" aria-label={t(LABEL)} className={styles.signature} viewBox={`0 0 ${width} ${height}`}>
      <path d={signaturePath(signature)} />
    </svg>
  );
}
