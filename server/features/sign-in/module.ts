import { HOUR_MS, SECOND_MS } from '@contract/dates';
import { foldLogin } from '@contract/logins';
import { normalizePhone } from '@contract/phone';
import { HEADERS } from '@contract/protocol';
import { CALL_FEATURE, SOCIAL_NETWORKS, socialFeature } from '@contract/sign-in';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { forbidden, notSignedIn } from '../../platform/http/access';
import { headerText } from '../../platform/http/caller';
import { requirePhone } from '../../services/identity/phones';
import { endSession, swapToken } from '../../services/identity/sessions';
import { loadUser } from '../../services/identity/users';
import { signInByCode } from './by-code';
import { checkPassword, signInByPassword } from './by-password';
import { callPhone, REPEAT_CALL_MS } from './calls';
import { issueReceptionCode } from './codes';
import { prepareSignIn } from './notices';
import { forgetOldSignIns, signInData } from './records';
import { serveSandbox } from './sandbox-routes';
import { finishSocial, startSocial } from './social';

declare module '../../platform/core/transaction' {
  interface Events {
    /** Someone signed out, or a kiosk's wipe did it for them. */
    'session.ended': { userId: number; atKiosk: boolean };
  }
}

export const auth: Topic = {
  routes(api, ctx) {
    api.serve('POST /login/signup', 'public', async ({ input, caller }) => {
      await callPhone(ctx, caller, requirePhone(input.login, 'login'));
      return { retry_after: REPEAT_CALL_MS / SECOND_MS };
    });

    api.serve('POST /login/loginauth', 'public', async ({ input, caller, language }) => {
      const phone = normalizePhone(input.login);
      const token = phone
        ? await signInByCode(ctx, caller, { ...input, login: phone }, language)
        : await signInByPassword(ctx, caller, { ...input, login: foldLogin(input.login) }, language);
      return { token };
    });

    api.serve('POST /login/logout', 'public', async ({ input, caller: { atKiosk }, request }) => {
      const token = input.token ?? headerText(request.headers, HEADERS.account);
      await transact(ctx, async (tx) => {
        const userId = token ? await endSession(tx, token) : null;
        if (userId !== null) await tx.emit('session.ended', { userId, atKiosk });
      });
      return { ok: true };
    });

    api.serve('POST /login/role', 'account', async ({ input: { role }, caller: { account } }) => {
      const { roles } = await loadUser(ctx, account.userId);
      if (!fromJson(roles).includes(role)) throw forbidden();
      const token = await swapToken(ctx, account.sessionId, role);
      if (!token) throw notSignedIn();
      return { token };
    });

    api.serve('POST /login/unlock', 'staff', async ({ input, caller }) => {
      const { login } = await loadUser(ctx, caller.account.userId);
      await checkPassword(ctx, caller, login ?? '', input.password, {
        ru: 'Неправильный пароль',
        en: 'Wrong password',
      });
      return { ok: true };
    });

    api.serve('POST /socialauth/start', 'visitor', async ({ input, caller, language }) => ({
      url: await startSocial(ctx, caller, input, language),
    }));
    api.serve('POST /socialauth/auth', 'public', ({ input, caller, language }) =>
      finishSocial(ctx, caller, input, language),
    );

    api.serve('POST /desk/sign-in-code', 'staff', async ({ input, caller }) => {
      const phone = requirePhone(input.phone, 'phone');
      return { phone, ...(await transact(ctx, (tx) => issueReceptionCode(tx, phone, caller.account.userId))) };
    });

    if (ctx.sandbox) serveSandbox(api, ctx);
  },

  features: ({ providers: { calls, social } }) =>
    calls ? [CALL_FEATURE, ...SOCIAL_NETWORKS.filter((network) => social?.[network]).map(socialFeature)] : [],
  prepare: prepareSignIn,
  jobs: [{ name: 'forget-sign-ins', everyMs: HOUR_MS, run: forgetOldSignIns }],
  guestData: signInData,
};
