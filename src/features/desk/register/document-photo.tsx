import { Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './register.module.css';
import { READ_ONCE } from './use-documents';

const TEXTS = {
  photo: { ru: 'Фото документа {n}', en: 'Document photo {n}' },
} satisfies Texts;

export function DocumentPhoto({ requestId, photo, n }: { requestId: number; photo: number; n: number }): ReactNode {
  const name = useT()(TEXTS.photo, { n });
  const [isOpen, setOpen] = useState(false);
  const reply = useApi('GET /desk/requests/photo', { id: requestId, photo }, READ_ONCE);
  return (
    <Loaded reply={reply}>
      {({ jpeg }) => (
        <>
          <button type="button" className={styles.photo} onClick={() => setOpen(true)}>
            <img src={`data:image/jpeg;base64,${jpeg}`} alt={name} />
          </button>
          <Modal opened={isOpen} fullScreen title={name} onClose={() => setOpen(false)}>
            <img className={styles.wholePhoto} src={`data:image/jpeg;base64,${jpeg}`} alt={name} />
          </Modal>
        </>
      )}
    </Loaded>
  );
}
