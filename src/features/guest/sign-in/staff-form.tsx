import type { ReactNode } from 'react';
import check from 'virtual:form/staffSignIn';
import type { FormValues } from '@contract/api';
import type { UserInfo } from '@contract/api/profile';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { randomKey } from '@/lib/idempotency';
import { platform } from '@/lib/platform';
import { ui } from '@/lib/ui';
import { signIn } from '@/lib/user';
import styles from './sign-in.module.css';
import { useAttempts } from './use-attempts';

const TEXTS = {
  login: { ru: 'Логин', en: 'Login' },
  password: { ru: 'Пароль', en: 'Password' },
  forgotten: {
    ru: 'Забыли пароль? Его сбросит управляющий.',
    en: 'Forgotten it? A manager can reset your password.',
  },
} satisfies Texts;

export function StaffForm({ onSignedIn }: { onSignedIn: (user: UserInfo) => void }): ReactNode {
  const t = useT();
  const { refusal, attempt } = useAttempts();

  async function enter(values: FormValues<'staffSignIn'>): Promise<void> {
    // `desk_key` lets the server tell this desk from guests at the same IP address. It grants no access by itself.
    const desk_key = platform.storage.get('desk-key') ?? randomKey();
    const { token } = await api('POST /login/loginauth', { ...values, desk_key, lang: ui.language }, { quiet: true });
    await platform.storage.set('desk-key', desk_key);
    onSignedIn(await signIn(token));
  }

  return (
    <SchemaForm<FormValues<'staffSignIn'>>
      check={check}
      className={styles.step}
      onSubmit={(values) => attempt(() => enter(values))}
    >
      <div>
        <TextField
          name="login"
          kind="code"
          label={t(TEXTS.login)}
          autoComplete="username"
          autoCapitalize="none"
          autoFocus
        />
        <TextField name="password" kind="password" label={t(TEXTS.password)} autoComplete="current-password" />
      </div>
      {refusal && <Problem>{refusal.message}</Problem>}
      <SubmitButton>{t(COMMON.signIn)}</SubmitButton>
      <p className={styles.note}>{t(TEXTS.forgotten)}</p>
    </SchemaForm>
  );
}
