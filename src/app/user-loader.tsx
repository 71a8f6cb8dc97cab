import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation, useNavigate, useRevalidator } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { SECOND_MS } from '@contract/dates';
import { isStaff } from '@contract/permissions';
import { Loaded, Loading } from '@/components/states';
import type { Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { pathAfterSignOut } from '@/lib/paths';
import { installedApp } from '@/lib/platform/installed-app';
import { session } from '@/lib/session';
import { ui } from '@/lib/ui';
import { useApi } from '@/lib/use-api';
import { UserContext } from '@/lib/user';

const TEXTS = {
  noData: {
    ru: 'Не удалось подтвердить вход. Войдите ещё раз.',
    en: 'We could not verify your session. Please sign in again.',
  },
  noRoles: { ru: 'У учётной записи нет ни одной роли', en: 'This account has no access yet. Please contact the hotel' },
} satisfies Texts;

const REFUSALS = ['not_signed_in', 'forbidden'];

/** The specification's two checks of `user/info`. They are needed because a reply may not match its type. */
function faultIn(user: UserInfo | null): string | undefined {
  if (!user) return TEXTS.noData[ui.language];
  return Array.isArray(user.roles) && user.roles.length > 0 ? undefined : TEXTS.noRoles[ui.language];
}

/** Shows no page until the token's user has loaded. A refusal drops the token; a lost reply is retried. */
export const UserLoader = observer(function UserLoader({ children }: { children: ReactNode }): ReactNode {
  const token = session.token;
  const navigate = useNavigate();
  const reply = useApi('GET /user/info', token ? undefined : null, {
    quiet: true,
    keepPreviousData: true,
    live: 'points',
    shouldRetryOnError: (failure) => !isRefusal(failure, ...REFUSALS),
    errorRetryInterval: SECOND_MS,
  });
  const { data, error } = reply;
  const refusal = isRefusal(error, ...REFUSALS) ? error.message : undefined;
  const fault = data === undefined ? refusal : faultIn(data);
  const user = token && !fault ? (data ?? null) : null;

  useEffect(() => {
    if (!token || !fault) return;
    notices.error(fault);
    void session.setToken(null);
  }, [token, fault]);

  const canActAsStaff = user?.roles.some((role) => isStaff({ role }));
  useEffect(() => {
    if (!token || canActAsStaff === undefined) return;
    void installedApp()?.bridge.ask('account:known', { token, isStaff: canActAsStaff });
  }, [token, canActAsStaff]);

  const { revalidate } = useRevalidator();
  const { pathname } = useLocation();
  const hadToken = useRef(token !== null);
  useEffect(() => {
    if (hadToken.current && !token) void navigate(pathAfterSignOut(pathname), { replace: true });
    // Runs the loaders again, since some of them redirect a user who has signed in.
    if (!hadToken.current && token) void revalidate();
    hadToken.current = token !== null;
  }, [token, navigate, revalidate, pathname]);

  const userId = user?.id;
  useEffect(() => {
    if (userId === undefined) return;
    const before = ui.language;
    api('POST /user/profile', {}, { quiet: true }).then(
      ({ language }) => ui.language === before && ui.setLanguage(language),
      console.warn,
    );
  }, [userId]);

  if (token && !user) return <Loaded reply={reply}>{() => <Loading />}</Loaded>;
  return <UserContext value={user}>{children}</UserContext>;
});
