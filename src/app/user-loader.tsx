import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation, useNavigate, useRevalidator } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { SECOND_MS } from '@contract/dates';
import { Loaded, Loading } from '@/components/states';
import type { Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { pathAfterSignOut } from '@/lib/paths';
import { session } from '@/lib/session';
import { ui } from '@/lib/ui';
import { useApi } from '@/lib/use-api';
import { UserContext } from '@/lib/user';

const TEXTS = {
  noData: { ru: 'Не удалось подтвердить вход. Войдите ещё раз.', en: 'Verification failed, please login again.' },
  noRoles: { ru: 'У учётной записи нет ни одной роли', en: 'getInfo: roles must be a non-null array!' },
} satisfies Texts;

const REFUSALS = ['not_signed_in', 'forbidden'];

/** A reply is typed but comes from outside, so the specification's two checks still apply. */
function faultIn(user: UserInfo | null): string | undefined {
  if (!user) return TEXTS.noData[ui.language];
  return Array.isArray(user.roles) && user.roles.length > 0 ? undefined : TEXTS.noRoles[ui.language];
}

/** Holds the pages back until it is known whose the token is. Only a refusal drops the token: a lost reply is asked again. */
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

  const { revalidate } = useRevalidator();
  const { pathname } = useLocation();
  const hadToken = useRef(token !== null);
  useEffect(() => {
    if (hadToken.current && !token) void navigate(pathAfterSignOut(pathname), { replace: true });
    // Some pages send on whoever has signed in.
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
