import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { Input, Output } from '@contract/api';
import { Problem } from '@/components/problem';
import { Loading } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { signIn } from '@/lib/user';
import { onwardPath } from './onward';
import { SignInByCall } from './sign-in-by-call';
import { suggestion } from './suggestion';
import { WelcomeCard } from './welcome-card';

const TEXTS = {
  title: { ru: 'Вход через соцсеть', en: 'Social sign-in' },
  confirm: { ru: 'Подтвердите телефон', en: 'Confirm your phone' },
  once: {
    ru: 'Это нужно только в первый раз: дальше будете входить без звонка.',
    en: 'Just this once. Next time, you can sign in without a call.',
  },
  failed: { ru: 'Вход не выполнен! Повторите попытку', en: 'We could not sign you in. Please try again' },
  again: { ru: 'Вернуться ко входу', en: 'Back to sign-in' },
} satisfies Texts;

/** VK ID sometimes wraps its answer in a JSON `payload`. */
function fieldsOf(search: string): Record<string, unknown> {
  const query = Object.fromEntries(new URLSearchParams(search));
  try {
    return { ...query, ...(JSON.parse(query.payload ?? '{}') as object) };
  } catch {
    return query;
  }
}

/** Null if the guest declined, or the network failed. */
function answerIn(search: string): Input<'POST /socialauth/auth'> | null {
  const { code, state, device_id } = fieldsOf(search);
  if (typeof code !== 'string' || typeof state !== 'string') return null;
  return { code, state, ...(typeof device_id === 'string' && { device_id }) };
}

export function AuthRedirectPage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [answer] = useState(() => answerIn(search));
  const [outcome, setOutcome] = useState<Output<'POST /socialauth/auth'> | 'failed' | null>(answer ? null : 'failed');
  const isSent = useRef(false);

  useEffect(() => {
    // A state works once, and React may run an effect twice.
    if (!answer || isSent.current) return;
    isSent.current = true;
    void (async () => {
      try {
        const reply = await api('POST /socialauth/auth', answer, { quiet: true });
        suggestion.profile = reply.suggested;
        if (reply.token) await navigate(onwardPath(await signIn(reply.token), reply.redirect), { replace: true });
        else setOutcome(reply);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        setOutcome('failed');
      }
    })();
  }, [answer, navigate]);

  if (outcome === null) {
    return (
      <WelcomeCard title={t(TEXTS.title)}>
        <Loading />
      </WelcomeCard>
    );
  }
  if (outcome === 'failed' || !outcome.social_link) {
    return (
      <WelcomeCard title={t(TEXTS.title)}>
        <Problem>{t(TEXTS.failed)}</Problem>
        <Button component={Link} to="/login" replace size="lg">
          {t(TEXTS.again)}
        </Button>
      </WelcomeCard>
    );
  }
  return (
    <WelcomeCard title={t(TEXTS.confirm)} aside={<p>{t(TEXTS.once)}</p>}>
      <SignInByCall
        initialPhone={outcome.suggested.phone}
        socialLink={outcome.social_link}
        onSignedIn={(user) => void navigate(onwardPath(user, outcome.redirect), { replace: true })}
      />
    </WelcomeCard>
  );
}
