import { authorizationUrl, fieldsOf, postForm, textOf, type SocialProvider } from './provider';

export function vkId(baseUrl: string, clientId: string, serviceToken: string | undefined): SocialProvider {
  return {
    authorizeUrl: (attempt) =>
      authorizationUrl(`${baseUrl}/authorize`, attempt, { client_id: clientId, scope: 'email phone' }),

    async identify({ state, verifier, redirectUri }, code, deviceId) {
      const grant = await postForm(`${baseUrl}/oauth2/auth`, {
        grant_type: 'authorization_code',
        code,
        code_verifier: verifier,
        client_id: clientId,
        device_id: deviceId ?? '',
        redirect_uri: redirectUri,
        state,
        ...(serviceToken && { service_token: serviceToken }),
      });
      if (grant.state !== state) throw new Error('VK ID answered for another state');
      const info = await postForm(`${baseUrl}/oauth2/user_info`, {
        client_id: clientId,
        access_token: textOf(grant.access_token),
      });
      const user = fieldsOf(info.user);
      return {
        subject: textOf(user.user_id) || textOf(grant.user_id),
        name: textOf(user.first_name),
        surname: textOf(user.last_name),
        email: textOf(user.email),
        phone: textOf(user.phone).replace(/^\d/, '+$&'),
      };
    },
  };
}
