import { Button, type ButtonProps, Modal, Stack, Text } from '@mantine/core';
import { Smartphone, TimerOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '@contract/api';
import { formatSeconds } from '@contract/dates';
import { QrCode } from '@/components/qr-code';
import { Empty } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { useSecondsLeft } from '@/lib/server-time';
import { useAction } from '@/lib/use-action';

const TEXTS = {
  code: { ru: 'QR-код брони', en: 'The booking’s QR code' },
  hint: {
    ru: 'Наведите камеру телефона. Код открывает вашу бронь, поэтому не показывайте его другим.',
    en: 'Point your phone’s camera at it. The code opens your booking, so keep it to yourself.',
  },
  life: { ru: 'Сработает один раз. Действует ещё {time}', en: 'It works once, and expires in {time}' },
  expired: { ru: 'Код устарел', en: 'The code has expired' },
  renew: { ru: 'Показать новый', en: 'Show a new one' },
} satisfies Texts;

export type Handoff = Output<'POST /booking/handoff'>;

interface Destination {
  /** The page that the phone opens. */
  path: (token: string) => string;
  hint?: string;
}

function Code({ handoff, path, hint, onRenew }: Destination & { handoff: Handoff; onRenew: () => void }): ReactNode {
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
      <QrCode value={public_url + path(handoff.token)} label={t(TEXTS.code)} size="16rem" />
      <Text>{hint ?? t(TEXTS.hint)}</Text>
      <Text role="timer" c="dimmed" size="sm">
        {t(TEXTS.life, { time: formatSeconds(seconds) })}
      </Text>
    </Stack>
  );
}

interface PhoneButtonProps extends Destination, ButtonProps {
  label: string;
  ask: () => Promise<Handoff>;
}

/** Shows a QR code on a tap. It is not offered where no phone could open it. */
export function PhoneButton({ label, ask, path, hint, ...look }: PhoneButtonProps): ReactNode {
  const [handoff, setHandoff] = useState<Handoff | null>(null);
  const show = useAction(() => ask().then(setHandoff));
  if (!useHotel().features.includes('phones')) return null;
  return (
    <>
      <Button variant="default" leftSection={<Smartphone />} {...look} loading={show.isBusy} onClick={() => show.run()}>
        {label}
      </Button>
      <Modal opened={handoff !== null} onClose={() => setHandoff(null)} title={label} size="28rem">
        {handoff && <Code handoff={handoff} path={path} hint={hint} onRenew={() => void show.run()} />}
      </Modal>
    </>
  );
}
