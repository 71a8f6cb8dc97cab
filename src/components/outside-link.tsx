import { Button, type ButtonProps, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { isExternal } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform/index';
import { QrCode } from './qr-code';

const TEXTS = {
  title: { ru: 'Откройте на телефоне', en: 'Open it on your phone' },
  hint: { ru: 'Наведите камеру на код', en: 'Point your camera at the code' },
} satisfies Texts;

/** A button for an http, https, mailto or tel link. A kiosk opens no outside link, and shows a QR code instead. */
export function OutsideLink({ href, children, ...look }: ButtonProps & { href: string }): ReactNode {
  const t = useT();
  const [isShown, setShown] = useState(false);
  if (!isExternal(href)) return children;
  if (!isKiosk && !platform.isElectron) {
    return (
      <Button component="a" href={href} target="_blank" rel="noreferrer" variant="default" {...look}>
        {children}
      </Button>
    );
  }
  return (
    <>
      <Button variant="default" {...look} onClick={() => (isKiosk ? setShown(true) : platform.openLink(href))}>
        {children}
      </Button>
      <Modal opened={isShown} onClose={() => setShown(false)} title={t(TEXTS.title)} size="26rem">
        <Stack align="center" ta="center" gap="xs">
          <QrCode value={href} label={t(TEXTS.hint)} />
          <Text fw={500} maw="100%" lineClamp={2}>
            {href.replace(/^(https?:\/\/|mailto:|tel:)/i, '')}
          </Text>
          <Text c="dimmed">{t(TEXTS.hint)}</Text>
        </Stack>
      </Modal>
    </>
  );
}
