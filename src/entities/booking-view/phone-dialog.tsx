import { Button, Modal, Stack, Text } from '@mantine/core';
import { TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '@contract/api';
import { formatSeconds } from '@contract/dates';
import { QrCode } from '@/components/qr-code';
import { Empty } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel, useSecondsLeft } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';

const TEXTS = {
  code: { ru: 'QR-код брони', en: "The booking's QR code" },
  hint: {
    ru: 'Наведите камеру телефона. Код открывает вашу бронь, поэтому не показывайте его другим.',
    en: "Point your phone's camera at it. The code opens your booking, so keep it to yourself.",
  },
  life: { ru: 'Сработает один раз. Действует ещё {time}', en: 'It works once, for another {time}' },
  expired: { ru: 'Код устарел', en: 'The code has expired' },
  renew: { ru: 'Показать новый', en: 'Show a new one' },
} satisfies Texts;

export type Handoff = Output<'POST /booking/handoff'>;

function Code({ handoff, onRenew }: { handoff: Handoff; onRenew: () => void }): ReactNode {
  const t = useT();
  const { public_url } = useHotel();
  const seconds = useSecondsLeft(handoff.expires_at);
  // The confirmation's short wait would end the visit, and the code with it, while the guest finds a phone.
  useIdlePace('ordinary');
  if (seconds === 0) {
    return (
      <Empty icon={TimerOff} title={t(TEXTS.expired)}>
        <Button onClick={onRenew}>{t(TEXTS.renew)}</Button>
      </Empty>
    );
  }
  return (
    <Stack align="center" ta="center">
      <QrCode value={`${public_url}/noregprofile?qr=${handoff.token}`} label={t(TEXTS.code)} size="16rem" />
      <Text>{t(TEXTS.hint)}</Text>
      <Text role="timer" c="dimmed" size="sm">
        {t(TEXTS.life, { time: formatSeconds(seconds) })}
      </Text>
    </Stack>
  );
}

interface PhoneDialogProps {
  handoff: Handoff | null;
  title: string;
  onRenew: () => void;
  onClose: () => void;
}

export function PhoneDialog({ handoff, title, onRenew, onClose }: PhoneDialogProps): ReactNode {
  return (
    <Modal opened={handoff !== null} onClose={onClose} title={title} size="28rem">
      {handoff && <Code handoff={handoff} onRenew={onRenew} />}
    </Modal>
  );
}
