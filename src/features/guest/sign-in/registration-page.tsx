import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Loading } from '@/components/states';
import { ProfileFields, profileForm, saveProfile } from '@/entities/account/profile-form';
import { type Texts, useT } from '@/i18n/translate';
import { ownPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { onwardPath } from './onward';
import { SignInByCall } from './sign-in-by-call';
import { suggestion } from './suggestion';
import { WelcomeCard } from './welcome-card';

const TEXTS = {
  title: { ru: 'Регистрация', en: 'Registration' },
  meet: { ru: 'Давайте познакомимся', en: 'Tell us who you are' },
  asInPassport: {
    ru: 'Укажите имя и фамилию как в паспорте: потом изменить их сможет только отель.',
    en: 'Give your name as in your passport: only the hotel can change it later.',
  },
  done: { ru: 'Готово', en: 'Done' },
  later: { ru: 'Заполнить позже', en: 'Do this later' },
} satisfies Texts;

function Introduction({ user, redirect }: { user: UserInfo; redirect: string | null }): ReactNode {
  const t = useT();
  // A guest who has just booked without signing in has typed all of this once already.
  const { data: bookings, error } = useApi('GET /booking/list', undefined, { quiet: true });
  if (!bookings && !error) return <Loading />;
  const known = bookings?.find(({ guest }) => guest.phone === user.phone)?.guest ?? suggestion.profile;
  return (
    <SchemaForm {...profileForm(user, known)} onSubmit={saveProfile}>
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
