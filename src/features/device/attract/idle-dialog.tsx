import { Button, Modal, Stack, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { Instant } from '@contract/dates';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { platform } from '@/lib/platform';
import { useSecondsLeft } from '@/lib/server-time';

const TEXTS = {
  title: { ru: 'Вы ещё здесь?', en: 'Are you still there?' },
  hint: {
    ru: 'Когда отсчёт закончится, мы уберём ваши данные с этого экрана. Оформленные брони и заказы сохранятся.',
    en: 'When the countdown ends, we will clear your details from this screen. Bookings and orders you have made are kept.',
  },
  stay: { ru: 'Да, продолжить', en: 'Yes, continue' },
} satisfies Texts;

/** The touch that calls the reset off must end on this dialog, not on whatever lies under it. */
const LINGER_MS = 350;

export function IdleDialog(): ReactNode {
  const t = useT();
  const [resetAt, setResetAt] = useState<Instant | null>(null);
  const seconds = useSecondsLeft(resetAt, Date.now);
  useEffect(() => {
    let closing: ReturnType<typeof setTimeout> | undefined;
    return platform.idle.onWarning((at) => {
      clearTimeout(closing);
      if (at === null) closing = setTimeout(() => setResetAt(null), LINGER_MS);
      else setResetAt(at);
    });
  }, []);

  function stay(): void {
    platform.idle.touch();
    setResetAt(null);
  }

  return (
    <Modal
      opened={resetAt !== null}
      onClose={stay}
      title={t(TEXTS.title)}
      withCloseButton={false}
      size="28rem"
      zIndex={1100}
      overlayProps={{ color: '#0b1210', backgroundOpacity: 0.94 }}
      styles={{ header: { justifyContent: 'center' } }}
    >
      <Stack ta="center">
        <Text role="timer" fz="4.5rem" fw={600} lh={1} c="brand">
          {seconds}
        </Text>
        <Text c="dimmed">{t(TEXTS.hint)}</Text>
        <Button size="lg" data-autofocus onClick={stay}>
          {t(TEXTS.stay)}
        </Button>
        <Button variant="default" onClick={() => platform.endVisit()}>
          {t(COMMON.finish)}
        </Button>
      </Stack>
    </Modal>
  );
}
