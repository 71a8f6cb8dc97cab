import { askNetwork, authorizationUrl, fieldsOf, postForm, textOf, type SocialProvider } from './provider';

export interface YandexApp {
  oauthUrl: string;
  loginUrl: string;
  clientId: string;
  clientSecret: string;
}

export function yandexId({ oauthUrl, loginUrl, clientId, clientSecret }: YandexApp): SocialProvider {
  return {
    // With no `scope`, Yandex grants the rights that the app was registered with. Even an optional one must be among them.
    authorizeUrl: (attempt) =>
      authorizationUrl(`${oauthUrl}/authorize`, attempt, {
        client_id: clientId,
        // Otherwise whoever used this browser last would be signed in with no question.
        force_confirm: 'yes',
      }),

    async identify({ verifier }, code) {
      const grant = await postForm(`${oauthUrl}/token`, {
        grant_type: 'authorization_code',
        code,
        code_verifier: verifier,
        client_id: clientId,
        client_secret: clientSecret,
      });
      const user = await askNetwork(`${loginUrl}/info?format=json`, {
        headers: { authorization: `OAuth ${textOf(grant.access_token)}` },
      });
      return {
        subject: textOf(user.id),
        name: textOf(user.first_name),
        surname: textOf(user.last_name),
        email: textOf(user.default_email),
        phone: textOf(fieldsOf(user.default_phone).number),
      };
    },
  };
}
