import { Button, Modal, Stack, Text } from '@mantine/core';
import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '@contract/api';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './kiosks.module.css';

const TEXTS = {
  enter: {
    ru: 'Введите этот код на киоске. Он одноразовый и действует до {time}.',
    en: 'Enter this code at the kiosk. It works once, until {time}.',
  },
  server: { ru: 'Адрес сервера: {url}', en: 'Server address: {url}' },
} satisfies Texts;

interface EnrolmentCodeProps {
  title: string;
  offer: Output<'POST /desk/kiosks/code'>;
  /** Takes the code's place once it has been used. */
  success: string | false;
  onClose: () => void;
}

export function EnrolmentCode({ title, offer, success, onClose }: EnrolmentCodeProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { public_url } = useHotel();
  return (
    <Modal opened title={title} size="30rem" onClose={onClose}>
      <Stack ta="center" aria-live="polite">
        {success ? (
          <Empty icon={MonitorSmartphone} title={success} />
        ) : (
          <>
            <output className={styles.code}>{`${offer.code.slice(0, 4)} ${offer.code.slice(4)}`}</output>
            <Text>{t(TEXTS.enter, { time: format.time(offer.expires_at) })}</Text>
            <Text c="dimmed">{t(TEXTS.server, { url: public_url })}</Text>
          </>
        )}
        <Button variant="default" data-autofocus onClick={onClose}>
          {t(COMMON.close)}
        </Button>
      </Stack>
    </Modal>
  );
}
