import { Button, Modal, Stack, Text } from '@mantine/core';
import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND_MS } from '@contract/dates';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import { rereadKeys } from './key-troubles';
import styles from './show-code-button.module.css';

/** The desk's screen can be seen from the lobby. */
const SHOWN_MS = 30 * SECOND_MS;

const TEXTS = {
  show: { ru: 'Показать код', en: 'Show the code' },
  title: { ru: 'Код номера {door}', en: 'Door code for room {door}' },
  audited: { ru: 'Просмотр записан в журнал.', en: 'This view has been logged.' },
} satisfies Texts;

export function ShowCodeButton({ door, read }: { door: string; read: () => Promise<{ code: string }> }): ReactNode {
  const t = useT();
  const [code, setCode] = useState<string>();
  const show = useAction(async () => setCode((await read().finally(() => void rereadKeys())).code));
  useEffect(() => {
    const timer = code === undefined ? undefined : setTimeout(() => setCode(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [code]);
  return (
    <>
      <Button variant="default" size="sm" leftSection={<Eye />} loading={show.isBusy} onClick={() => show.run()}>
        {t(TEXTS.show)}
      </Button>
      <Modal
        opened={code !== undefined}
        title={t(TEXTS.title, { door })}
        size="24rem"
        onClose={() => setCode(undefined)}
      >
        <Stack gap="sm">
          <output className={styles.code}>{code}</output>
          <Text c="dimmed" ta="center">
            {t(TEXTS.audited)}
          </Text>
          <Button variant="default" data-autofocus onClick={() => setCode(undefined)}>
            {t(COMMON.close)}
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
