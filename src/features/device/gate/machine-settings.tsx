import { Button, Stack, Switch, Text } from '@mantine/core';
import { Monitor } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import type { Bridge } from '@contract/bridge';
import { SECOND_MS } from '@contract/dates';
import type { Text as Words } from '@contract/language';
import type { Displays } from '@contract/machine';
import { Callout } from '@/components/callout';
import { Choices } from '@/components/choices';
import { type Texts, useT } from '@/i18n/translate';
import { useSecondsLeft } from '@/lib/server-time';
import { describeProblem } from './setup-problems';

const TEXTS = {
  autostart: { ru: 'Запускать вместе с компьютером', en: 'Start with the computer' },
  on: {
    ru: 'Foyer откроется после входа в систему. Включите в ней автоматический вход',
    en: 'Foyer opens once this user has signed in. Set the system to sign in by itself',
  },
  off: {
    ru: 'Сейчас после включения компьютера Foyer нужно открывать вручную',
    en: 'For now, Foyer must be opened by hand after the computer starts',
  },
  needs_approval: {
    ru: 'macOS ждёт разрешения: «Системные настройки» → «Основные» → «Объекты входа»',
    en: 'macOS is waiting for approval: System Settings → General → Login Items',
  },
  supervised: {
    ru: 'Запуском управляет системная служба: Foyer открыт с ключом --supervised',
    en: 'A system service is in charge of that: Foyer was started with --supervised',
  },
  demo: { ru: 'В демо-режиме недоступно', en: 'Not available in the demo' },
  autostartRefused: {
    ru: 'Система не дала сохранить автозапуск. Проверьте права этого пользователя и место на диске',
    en: 'The system would not save this. Check this user’s rights, and the space on the disk',
  },
  display: { ru: 'Экран киоска', en: 'The kiosk’s display' },
  numbered: { ru: 'Экран {number}', en: 'Display {number}' },
  chosenAway: {
    ru: 'Выбранный экран отключён. Киоск вернётся на него, когда его подключат',
    en: 'The chosen display is unplugged. The kiosk will return to it once it is plugged in',
  },
  systemChooses: {
    ru: 'В Wayland экран выбирает система. Чтобы выбрать здесь, запустите Foyer с ключом --ozone-platform=x11',
    en: 'Under Wayland the system picks the display. To pick it here, start Foyer with --ozone-platform=x11',
  },
  trial: { ru: 'Оставить киоск на этом экране?', en: 'Keep the kiosk on this display?' },
  goesBack: { ru: 'Иначе он вернётся через {seconds} с', en: 'Otherwise it goes back in {seconds} s' },
  keep: { ru: 'Оставить', en: 'Keep' },
} satisfies Texts;

interface DisplayChoiceProps {
  displays: Displays;
  onTry: (id: number) => void;
  onKeep: () => void;
}

function DisplayChoice({ displays, onTry, onKeep }: DisplayChoiceProps): ReactNode {
  const t = useT();
  const { all, shownId, isChosenAway, canChoose, trialEndsAt } = displays;
  const seconds = useSecondsLeft(trialEndsAt, Date.now);
  if (!canChoose) return all.length > 1 && <Text c="dimmed">{t(TEXTS.systemChooses)}</Text>;
  const options = all.map(({ id, label, width, height }, index) => ({
    value: id,
    label: t(TEXTS.numbered, { number: index + 1 }),
    hint: [label, `${width} × ${height}`].filter(Boolean).join(' · '),
    icon: Monitor,
  }));
  // While the chosen display is unplugged nothing is selected, so that its substitute can be chosen.
  const value = isChosenAway && trialEndsAt === null ? null : shownId;
  return (
    <>
      <Choices label={t(TEXTS.display)} options={options} value={value} onChange={onTry} />
      {value === null && <Text c="var(--warn)">{t(TEXTS.chosenAway)}</Text>}
      {trialEndsAt !== null && (
        <Callout icon={Monitor} title={t(TEXTS.trial)} actions={<Button onClick={onKeep}>{t(TEXTS.keep)}</Button>}>
          {t(TEXTS.goesBack, { seconds })}
        </Callout>
      )}
    </>
  );
}

/** Autostart and the display. It shows what the system says each second, never what was asked for. */
export function MachineSettings({ bridge }: { bridge: Bridge }): ReactNode {
  const t = useT();
  const [problem, setProblem] = useState<Words | null>(null);
  const { data, mutate } = useSWR('machine:state', () => bridge.ask('machine:state', null), {
    refreshInterval: SECOND_MS,
    dedupingInterval: 0,
    refreshWhenOffline: true,
  });
  if (!data) return null;

  async function change(asking: Promise<boolean | void>, refusal = describeProblem('cannot_save')): Promise<void> {
    setProblem((await asking) === false ? refusal : null);
    await mutate();
  }

  const { autostart, displays } = data;
  return (
    <Stack>
      <Switch
        size="lg"
        styles={{ label: { fontSize: '1rem', fontWeight: 550 }, description: { marginTop: 0, fontSize: '0.85rem' } }}
        label={t(TEXTS.autostart)}
        description={t(TEXTS[autostart])}
        checked={autostart === 'on'}
        disabled={autostart === 'supervised' || autostart === 'demo'}
        onChange={() => void change(bridge.ask('machine:autostart', autostart !== 'on'), TEXTS.autostartRefused)}
      />
      <DisplayChoice
        displays={displays}
        onTry={(id) => void change(bridge.ask('machine:try-display', id))}
        onKeep={() => void change(bridge.ask('machine:keep-display', null))}
      />
      {problem && (
        <Text role="alert" c="red">
          {t(problem)}
        </Text>
      )}
    </Stack>
  );
}
