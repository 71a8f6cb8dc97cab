import check from 'virtual:form/firstAdmin';

import { Button } from '@mantine/core';
import { Link, useLocation } from 'react-router-dom';
import { KeyRound, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FormValues } from '@contract/api';
import { FieldGrid, TextField } from '@/components/form/fields';
import type { Text } from '@contract/language';
import { foldLogin, LOGIN_PATTERN, LOGIN_PROBLEM } from '@contract/logins';
import { Callout } from '@/components/callout';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { ValuesWatch } from '@/components/form/values-watch';
import { Page, Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { Empty, Loaded } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { Kept } from '@/lib/kept';
import { withRedirect } from '@/lib/paths';
import { ui } from '@/lib/ui';
import { useApi } from '@/lib/use-api';
import { signIn } from '@/lib/user';

const TEXTS = {
  title: { ru: 'Добро пожаловать в Foyer', en: 'Welcome to Foyer' },
  lead: {
    ru: 'Несколько коротких шагов — и отель начнёт принимать брони. Сначала придумайте, как будете входить вы сами.',
    en: 'A few short steps, and your hotel will be taking bookings. First, choose how you will sign in.',
  },
  name: { ru: 'Как вас зовут', en: 'Your name' },
  login: { ru: 'Логин', en: 'Login' },
  loginExample: { ru: 'например, ольга', en: 'such as olga' },
  password: { ru: 'Пароль', en: 'Password' },
  passwordRule: { ru: 'не короче 10 знаков', en: 'at least 10 characters' },
  repeated: { ru: 'Пароль ещё раз', en: 'Repeat the password' },
  mismatch: { ru: 'Пароли не совпадают', en: 'The passwords do not match' },
  create: { ru: 'Создать учётную запись', en: 'Create my account' },
  again: {
    ru: 'Учётная запись управляющего уже есть. Если пароль забыт, введите здесь прежний логин и новый пароль.',
    en: 'A manager’s account already exists. If you have forgotten its password, enter the same login here with a new one.',
  },
  carryOn: { ru: 'Продолжим настройку', en: 'Let’s carry on' },
  signInTitle: { ru: 'Ссылка уже использована', en: 'This link has been used' },
  signInHint: {
    ru: 'Войдите со своим логином и паролем. Забыли их? Перезапустите сервер: он покажет новую ссылку.',
    en: 'Sign in with your login and password. Forgotten them? Restart the server, and it will print a new link.',
  },
  needsLink: { ru: 'Нужна действующая ссылка', en: 'You need a valid set-up link' },
  needsLinkHint: {
    ru: 'Сервер показывает её при запуске, и она действует сутки. Скопируйте её целиком или перезапустите сервер, чтобы получить новую.',
    en: 'The server prints one when it starts, and it lasts a day. Copy the whole link, or restart the server for a new one.',
  },
} satisfies Texts;

type Values = FormValues<'firstAdmin'>;

const SIGN_IN_PATH = withRedirect('/login', '/desk');

/** No password is ever kept. */
const typedBefore = new Kept<Partial<Values>>('first-admin');

function read(values: Values): { values: Values; problems: Record<string, Text> } {
  const { login, password, repeated }: Partial<Values> = values;
  return {
    values,
    problems: {
      ...(login && !LOGIN_PATTERN.test(foldLogin(login)) && { login: LOGIN_PROBLEM }),
      ...(repeated && repeated !== password && { repeated: TEXTS.mismatch }),
    },
  };
}

async function createAccount(token: string, { name, login, password }: Values): Promise<string> {
  try {
    return (await api('POST /setup/admin', { token, name, login, password }, { quiet: true })).token;
  } catch (error) {
    if (!(error instanceof ApiError) || !(error.isOutcomeUnknown || error.code === 'link_spent')) throw error;
    // If it was only a reply that got lost, the account is there.
    const signingIn = api('POST /login/loginauth', { login, password, lang: ui.language }, { quiet: true });
    return (await signingIn.catch(() => Promise.reject(error))).token;
  }
}

function AccountForm({ token, hasAdmin }: { token: string; hasAdmin: boolean }): ReactNode {
  const t = useT();
  const [refusal, setRefusal] = useState<string | null>(null);

  async function submit(values: Values): Promise<void> {
    setRefusal(null);
    try {
      await signIn(await createAccount(token, values));
      typedBefore.forget();
    } catch (error) {
      if (error instanceof ApiError) setRefusal(error.message);
      throw error;
    }
  }

  return (
    <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <SchemaForm<Values> check={check} read={read} initialValues={typedBefore.read() ?? {}} onSubmit={submit}>
        <ValuesWatch<Values> onChange={({ name, login }) => typedBefore.write({ name, login })} />
        <Panel>
          {hasAdmin && (
            <Callout
              icon={KeyRound}
              title={t(TEXTS.again)}
              actions={
                <Button component={Link} to={SIGN_IN_PATH} variant="default">
                  {t(COMMON.signIn)}
                </Button>
              }
            />
          )}
          <FieldGrid>
            <TextField name="name" label={t(TEXTS.name)} autoComplete="name" autoFocus />
            <TextField
              name="login"
              kind="code"
              label={t(TEXTS.login)}
              placeholder={t(TEXTS.loginExample)}
              autoComplete="username"
              autoCapitalize="none"
            />
            <TextField
              name="password"
              kind="password"
              label={t(TEXTS.password)}
              placeholder={t(TEXTS.passwordRule)}
              autoComplete="new-password"
            />
            <TextField name="repeated" kind="password" label={t(TEXTS.repeated)} autoComplete="new-password" />
          </FieldGrid>
          {refusal && <Problem>{refusal}</Problem>}
          <SubmitButton>{t(TEXTS.create)}</SubmitButton>
        </Panel>
      </SchemaForm>
    </Page>
  );
}

export function AccountStep(): ReactNode {
  const t = useT();
  // A messenger may have joined a full stop or a bracket to the link.
  const token = /^#([\w-]{1,200})/.exec(useLocation().hash)?.[1];
  // Asked once: after a lost reply the link is spent, and the form must stay to try again.
  const link = useApi('POST /setup/link', { token }, { quiet: true, revalidateOnReconnect: false });
  return (
    <Loaded reply={link}>
      {({ works, has_admin }) =>
        works && token ? (
          <AccountForm token={token} hasAdmin={has_admin} />
        ) : (
          <Page narrow title={t(has_admin ? TEXTS.carryOn : TEXTS.title)}>
            <Panel>
              {has_admin ? (
                <Empty icon={KeyRound} title={t(TEXTS.signInTitle)} hint={t(TEXTS.signInHint)}>
                  <Button component={Link} to={SIGN_IN_PATH}>
                    {t(COMMON.signIn)}
                  </Button>
                </Empty>
              ) : (
                <Empty icon={Unlink} title={t(TEXTS.needsLink)} hint={t(TEXTS.needsLinkHint)} />
              )}
            </Panel>
          </Page>
        )
      }
    </Loaded>
  );
}
