import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { guestDraft } from '@/entities/stay-pickers/draft';
import { type Texts, useT } from '@/i18n/translate';
import { ownPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { onwardPath } from './onward';
import { SignInByCall } from './sign-in-by-call';
import { SocialButtons } from './social-buttons';
import { StaffForm } from './staff-form';
import { WelcomeCard } from './welcome-card';

const TEXTS = {
  title: { ru: 'Вход по звонку', en: 'Sign in by phone' },
  staffTitle: { ru: 'Вход для сотрудников', en: 'Staff sign-in' },
  toGuests: { ru: 'Вход для гостей', en: 'Guest sign-in' },
  bookAsVisitor: { ru: 'Забронировать без входа', en: 'Book without signing in' },
} satisfies Texts;

/** Back to the booking in progress, if the guest came from one. */
function bookingPath(redirect: string | null): string {
  return `/booking/index${/^\/book(?:ing)?(?:\/index)?(\?.*)$/.exec(ownPath(redirect))?.[1] ?? ''}`;
}

export function LoginPage(): ReactNode {
  const t = useT();
  const redirect = useSearchParams()[0].get('redirect');
  const navigate = useNavigate();
  const goOn = (user: UserInfo): void => void navigate(onwardPath(user, redirect), { replace: true });
  const [isStaff, setStaff] = useState(!isKiosk && (platform.mode === 'desk' || ownPath(redirect).startsWith('/desk')));
  const otherForm = !isKiosk && (
    <Button variant="subtle" color="gray" size="sm" onClick={() => setStaff(!isStaff)}>
      {t(isStaff ? TEXTS.toGuests : TEXTS.staffTitle)}
    </Button>
  );

  if (isStaff) {
    return (
      <WelcomeCard title={t(TEXTS.staffTitle)} forStaff aside={otherForm}>
        <StaffForm onSignedIn={goOn} />
      </WelcomeCard>
    );
  }
  const otherWays = (
    <>
      <SocialButtons redirect={redirect}>
        <Button variant="default" component={Link} to={bookingPath(redirect)}>
          {t(TEXTS.bookAsVisitor)}
        </Button>
      </SocialButtons>
      {otherForm}
    </>
  );
  return (
    <WelcomeCard title={t(TEXTS.title)} aside={otherWays}>
      <SignInByCall onSignedIn={goOn} initialPhone={guestDraft.details.guest?.phone} />
    </WelcomeCard>
  );
}
