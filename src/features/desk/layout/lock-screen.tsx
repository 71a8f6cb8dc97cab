import { Badge, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { LockKeyhole } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { Logo } from '@/components/logo';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { installedApp } from '@/lib/platform/installed-app';
import { signOut } from '@/lib/sign-out';
import { useAction } from '@/lib/use-action';
import styles from './lock-screen.module.css';
import type { Counts } from './use-signals';
import { LostConnection } from './lost-connection';

const TEXTS = {
  title: { ru: 'Экран заблокирован', en: 'The desk is locked' },
  kept: { ru: '{name}, всё начатое осталось на месте.', en: '{name}, your work is just as you left it.' },
  password: { ru: 'Пароль', en: 'Password' },
  unlock: { ru: 'Разблокировать', en: 'Unlock' },
  other: { ru: 'Войти под другим именем', en: 'Sign in as someone else' },
  calls: { ru: 'Зовут к киоску: {n}', en: 'Kiosk calls: {n}' },
  requests: { ru: 'Ждут заселения: {n}', en: 'Waiting to check in: {n}' },
  chats: { ru: 'Ждут в чате: {n}', en: 'Waiting in chat: {n}' },
  orders: { ru: 'Новые заказы: {n}', en: 'New orders: {n}' },
  alerts: { ru: 'Новое в бронях: {n}', en: 'Booking alerts: {n}' },
} satisfies Texts;

interface LockScreenProps {
  user: UserInfo;
  counts: Counts;
  onUnlocked: () => void;
}

/** A native modal dialog: it covers even open dialogs, and all beneath it stays mounted but out of reach. */
export function LockScreen({ user, counts, onUnlocked }: LockScreenProps): ReactNode {
  const t = useT();
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The app's menu lies outside the page, where the dialog cannot cover it.
  useLayoutEffect(() => {
    const bridge = installedApp()?.bridge;
    void bridge?.ask('desk:locked', true);
    return () => void bridge?.ask('desk:locked', false);
  }, []);

  const unlock = useAction(async () => {
    try {
      await api('POST /login/unlock', { password }, { quiet: true });
      onUnlocked();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.message);
      setPassword('');
      field.current?.focus();
    }
  });

  const waiting = (['calls', 'requests', 'chats', 'orders', 'alerts'] as const).filter((kind) => counts[kind] > 0);
  return (
    <dialog
      ref={dialog}
      className={styles.lock}
      aria-label={t(TEXTS.title)}
      closedby="none"
      onClose={({ currentTarget }) => currentTarget.showModal()}
    >
      <Logo />
      <form
        className={styles.card}
        onSubmit={(event) => {
          event.preventDefault();
          if (password) void unlock.run();
          else field.current?.focus();
        }}
      >
        <Stack>
          <LockKeyhole className={styles.icon} />
          <div>
            <h1>{t(TEXTS.title)}</h1>
            <Text c="dimmed" mt={6}>
              {t(TEXTS.kept, { name: user.name || user.login })}
            </Text>
          </div>
          <TextInput
            ref={field}
            type="password"
            autoComplete="off"
            label={t(TEXTS.password)}
            value={password}
            error={problem}
            onChange={(event) => setPassword(event.currentTarget.value)}
          />
          <Button type="submit" size="lg" loading={unlock.isBusy}>
            {t(TEXTS.unlock)}
          </Button>
          <Button variant="subtle" onClick={signOut}>
            {t(TEXTS.other)}
          </Button>
        </Stack>
      </form>
      <Group justify="center" component="output">
        {waiting.map((kind) => (
          <Badge
            key={kind}
            size="xl"
            variant="filled"
            color={kind === 'calls' || kind === 'requests' ? 'red' : 'brand'}
          >
            {t(TEXTS[kind], { n: counts[kind] })}
          </Badge>
        ))}
      </Group>
      <LostConnection />
    </dialog>
  );
}
