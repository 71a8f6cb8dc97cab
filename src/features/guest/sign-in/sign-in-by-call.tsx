import { useState, type ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { SECOND_MS, type Instant } from '@contract/dates';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { useIdlePace } from '@/lib/idle-pace';
import { ui } from '@/lib/ui';
import { signIn } from '@/lib/user';
import { CodeStep } from './code-step';
import { PhoneStep } from './phone-step';

interface SignInByCallProps {
  /** A `user` whose status is `new` has no name yet. */
  onSignedIn?: (user: UserInfo) => void;
  initialPhone?: string;
  /** Joins a social identity to the account that the call opens. */
  socialLink?: string;
}

/** Asks for a call, and returns the instant, by this device's clock, at which another may be asked for. */
async function askForCall(login: string): Promise<Instant> {
  try {
    const { retry_after } = await api('POST /login/signup', { login, lang: ui.language }, { quiet: true });
    return Date.now() + retry_after * SECOND_MS;
  } catch (error) {
    // A call was made a moment ago and its code still works, so the guest goes on to enter it.
    if (isRefusal(error, 'call_too_soon')) return Date.now() + Number(error.details.retry_after) * SECOND_MS;
    throw error;
  }
}

/** The whole sign-in by call, for a page or a dialog. */
export function SignInByCall({ onSignedIn, initialPhone = '', socialLink }: SignInByCallProps): ReactNode {
  useIdlePace('patient');
  const [phone, setPhone] = useState(initialPhone);
  const [hasConsented, setConsented] = useState(false);
  /** `repeatAt` is null when the code comes from reception. */
  const [awaited, setAwaited] = useState<{ repeatAt: Instant | null } | null>(null);

  async function awaitCode(login: string, source: 'call' | 'reception'): Promise<void> {
    setPhone(login);
    setConsented(true);
    setAwaited({ repeatAt: source === 'call' ? await askForCall(login) : null });
  }

  async function enter(password: string): Promise<void> {
    const request = { login: phone, password, lang: ui.language, consent: true, social_link: socialLink };
    const { token } = await api('POST /login/loginauth', request, { quiet: true });
    const user = await signIn(token);
    onSignedIn?.(user);
  }

  if (!awaited) return <PhoneStep phone={phone} hasConsented={hasConsented} onSubmit={awaitCode} />;
  return (
    <CodeStep
      key={awaited.repeatAt}
      phone={phone}
      repeatAt={awaited.repeatAt}
      onCode={enter}
      onRepeat={() => awaitCode(phone, 'call')}
      onBack={() => setAwaited(null)}
    />
  );
}
