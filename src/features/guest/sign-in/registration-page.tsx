import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Loading } from '@/components/states';
import { ProfileFields, profileForm, saveProfile } from '@/entities/account/profile-form';
import { useTypedGuest } from '@/entities/booking-view/use-typed-guest';
import { type Texts, useT } from '@/i18n/translate';
import { ownPath } from '@/lib/paths';
import { useUser } from '@/lib/user';
import { onwardPath } from './onward';
import { SignInByCall } from './sign-in-by-call';
import { suggestion } from './suggestion';
import { WelcomeCard } from './welcome-card';

const TEXTS = {
  title: { ru: 'Регистрация', en: 'Registration' },
  meet: { ru: 'Давайте познакомимся', en: 'Tell us about yourself' },
  asInPassport: {
    ru: 'Укажите имя и фамилию как в паспорте: потом изменить их сможет только отель.',
    en: 'Enter your name as it appears in your passport: only the hotel can change it later.',
  },
  done: { ru: 'Готово', en: 'Done' },
  later: { ru: 'Заполнить позже', en: 'Do this later' },
} satisfies Texts;

function Introduction({ user, redirect }: { user: UserInfo; redirect: string | null }): ReactNode {
  const t = useT();
  const { typed, isLoading } = useTypedGuest(user);
  if (isLoading) return <Loading />;
  return (
    <SchemaForm {...profileForm(user, typed ?? suggestion.profile)} onSubmit={saveProfile}>
      <ProfileFields user={user} brief />
      <Group justify="flex-end" mt="xs">
        <Button variant="subtle" size="lg" component={Link} to={ownPath(redirect)} replace>
          {t(TEXTS.later)}
        </Button>
        <SubmitButton flex={1}>{t(TEXTS.done)}</SubmitButton>
      </Group>
    </SchemaForm>
  );
}

/** Confirming a phone is what makes an account, so a visitor begins with the call. */
export function RegistrationPage(): ReactNode {
  const t = useT();
  const user = useUser();
  const redirect = useSearchParams()[0].get('redirect');
  if (!user) {
    return (
      <WelcomeCard title={t(TEXTS.title)}>
        <SignInByCall />
      </WelcomeCard>
    );
  }
  if (user.status !== 'new') return <Navigate to={onwardPath(user, redirect)} replace />;
  return (
    <WelcomeCard title={t(TEXTS.meet)} aside={<p>{t(TEXTS.asInPassport)}</p>}>
      <Introduction user={user} redirect={redirect} />
    </WelcomeCard>
  );
}
