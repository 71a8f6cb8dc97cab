import { HOUR_MS, SECOND_MS } from '@contract/dates';
import { foldLogin } from '@contract/logins';
import { normalizePhone } from '@contract/phone';
import { HEADERS } from '@contract/protocol';
import { CALL_FEATURE, SOCIAL_NETWORKS, socialFeature } from '@contract/sign-in';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { forbidden, notSignedIn } from '../../platform/http/access';
import { headerText } from '../../platform/http/caller';
import { checkPassword, signInByPassword } from '../../services/identity/by-password';
import { requireAccountPhone } from '../../services/identity/phones';
import { endSession, swapToken } from '../../services/identity/sessions';
import { loadUser } from '../../services/identity/users';
import { signInByCode } from './by-code';
import { callPhone, REPEAT_CALL_MS } from './calls';
import { issueReceptionCode } from './codes';
import { prepareSignIn } from './notices';
import { forgetOldSignIns, signInData } from './records';
import { serveSandbox } from './sandbox-routes';
import { finishSocial, startSocial, unlinkIdentities } from './social';

export const signIn: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /login/signup', 'public', async ({ input, caller }) => {
      await callPhone(ctx, caller, await requireAccountPhone(ctx, input.login, 'login'));
      return { retry_after: REPEAT_CALL_MS / SECOND_MS };
    });

    api.serve('POST /login/loginauth', 'public', async ({ input, caller, language }) => {
      const phone = normalizePhone(input.login);
      const token = phone
        ? await signInByCode(
            ctx,
            caller,
            { phone, code: input.password, consents: input.consent, socialLink: input.social_link },
            language,
          )
        : await signInByPassword(ctx, caller, { ...input, login: foldLogin(input.login) }, language);
      return { token };
    });

    api.serve('POST /login/logout', 'public', async ({ input, caller, request }) => {
      const token = input.token ?? headerText(request.headers, HEADERS.account);
      if (token) await transact(ctx, caller.actor, (tx) => endSession(tx, token));
      return { ok: true };
    });

    api.serve('POST /login/role', 'account', async ({ input: { role }, caller: { account } }) => {
      const { roles } = await loadUser(ctx, account.userId);
      if (!fromJson(roles).includes(role)) throw forbidden();
      const token = await swapToken(ctx, account.sessionId, role);
      if (!token) throw notSignedIn();
      return { token };
    });

    api.serve('POST /login/unlock', 'desk', async ({ input, caller }) => {
      const { login } = await loadUser(ctx, caller.account.userId);
      const attempt = { login: login ?? '', password: input.password, desk: { sessionId: caller.account.sessionId } };
      await checkPassword(ctx, caller, attempt, {
        ru: 'Неправильный пароль',
        en: 'Wrong password',
      });
      return { ok: true };
    });

    api.serve('POST /socialauth/start', 'visitor', async ({ input, caller, language }) => ({
      url: await startSocial(ctx, caller, input, language),
    }));
    api.serve('POST /socialauth/auth', 'public', ({ input, caller, language }) =>
      finishSocial(ctx, caller, { ...input, deviceId: input.device_id }, language),
    );

    api.serve('POST /desk/sign-in-code', 'guests', async ({ input, caller }) => {
      const phone = await requireAccountPhone(ctx, input.phone, 'phone');
      return { phone, ...(await transact(ctx, caller.actor, (tx) => issueReceptionCode(tx, phone))) };
    });

    if (ctx.sandbox) serveSandbox(api, ctx);
  },

  features: ({ providers: { calls, social } }) =>
    calls ? [CALL_FEATURE, ...SOCIAL_NETWORKS.filter((network) => social?.[network]).map(socialFeature)] : [],
  reactions: { 'sign-ins.revoked': (tx, { userId }) => unlinkIdentities(tx, userId) },
  prepare: prepareSignIn,
  jobs: [{ name: 'forget-sign-ins', everyMs: HOUR_MS, run: forgetOldSignIns }],
  guestData: signInData,
};
