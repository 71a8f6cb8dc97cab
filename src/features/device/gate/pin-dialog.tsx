import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkPin from 'virtual:form/kioskPin';
import type { FormValues } from '@contract/api';
import { DEMO_PIN } from '@contract/bridge';
import type { Instant } from '@contract/dates';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { useSecondsLeft } from '@/lib/server-time';

const TEXTS = {
  pin: { ru: 'PIN-код', en: 'PIN' },
  demoPin: { ru: 'В демо-режиме: {pin}', en: 'In the demo: {pin}' },
  unlock: { ru: 'Открыть', en: 'Unlock' },
  wrong: { ru: 'Неверный PIN-код', en: 'Wrong PIN' },
  locked: {
    ru: 'Слишком много попыток. Повторите через {seconds} с',
    en: 'Too many attempts. Try again in {seconds} s',
  },
} satisfies Texts;

interface PinDialogProps {
  app: InstalledApp;
  title: string;
  onUnlocked: () => void;
  onClose: () => void;
}

export function PinDialog({ app, title, onUnlocked, onClose }: PinDialogProps): ReactNode {
  const t = useT();
  const [failures, setFailures] = useState(0);
  const [lockedUntil, setLockedUntil] = useState<Instant | null>(null);
  const seconds = useSecondsLeft(lockedUntil, Date.now);

  async function unlock({ pin }: FormValues<'kioskPin'>): Promise<void> {
    const verdict = await app.bridge.ask('staff:unlock', pin);
    if (verdict.isAccepted) return onUnlocked();
    setLockedUntil(verdict.lockedUntil);
    setFailures(failures + 1);
  }

  return (
    <FormDialog
      key={failures}
      staysOpen
      title={title}
      zIndex={LAYERS.staff}
      submitLabel={t(TEXTS.unlock)}
      disabled={seconds > 0}
      check={checkPin}
      onSubmit={unlock}
      onClose={onClose}
    >
      <TextField
        name="pin"
        kind="digits"
        type="password"
        maxLength={8}
        label={t(TEXTS.pin)}
        description={app.boot.isDemo && t(TEXTS.demoPin, { pin: DEMO_PIN })}
        autoFocus
        data-autofocus
      />
      {failures > 0 && (
        <Text role="alert" c="red">
          {seconds > 0 ? t(TEXTS.locked, { seconds }) : t(TEXTS.wrong)}
        </Text>
      )}
    </FormDialog>
  );
}
