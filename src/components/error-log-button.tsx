import { ActionIcon, Button, Code, Modal, Stack, Text } from '@mantine/core';
import { Bug } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import { errorLog } from '@/lib/error-log';
import { Row, Rows } from './rows';

const TEXTS = {
  title: { ru: 'Журнал ошибок', en: 'Error log' },
  info: { ru: 'Источник', en: 'Info' },
  url: { ru: 'Адрес', en: 'URL' },
  clear: { ru: 'Очистить', en: 'Clear' },
} satisfies Texts;

/** Appears once there is an uncaught error to show. */
export const ErrorLogButton = observer(function ErrorLogButton(): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  if (errorLog.entries.length === 0) return null;
  function clear(): void {
    setOpen(false);
    errorLog.clear();
  }
  return (
    <>
      <ActionIcon variant="light" color="red" aria-label={t(TEXTS.title)} onClick={() => setOpen(true)}>
        <Bug />
      </ActionIcon>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title={t(TEXTS.title)} size="50rem">
        <Stack gap="xl">
          {errorLog.entries.map(({ message, info, url, stack }, index) => (
            <Stack key={index} gap="xs">
              <Text fw={600}>{message}</Text>
              <Rows>
                <Row label={t(TEXTS.info)}>{info}</Row>
                <Row label={t(TEXTS.url)}>{url}</Row>
              </Rows>
              <Code block style={{ whiteSpace: 'pre-wrap' }}>
                {stack}
              </Code>
            </Stack>
          ))}
          <Button variant="default" onClick={clear}>
            {t(TEXTS.clear)}
          </Button>
        </Stack>
      </Modal>
    </>
  );
});
