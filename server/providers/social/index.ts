import type { SocialNetwork } from '@contract/sign-in';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';
import type { SocialProvider } from './provider';
import { sandboxSocial } from './sandbox';
import { vkId } from './vk';
import { yandexId } from './yandex';

export type SocialProviders = Partial<Record<SocialNetwork, SocialProvider>>;

export function createSocialProvider(basics: Basics): SocialProviders | null {
  if (basics.sandbox) return { sandbox: sandboxSocial(basics) };
  const { env } = basics;
  const providers: SocialProviders = {};
  if (env.VK_CLIENT_ID) providers.vk = vkId(env.VK_URL || 'https://id.vk.ru', env.VK_CLIENT_ID, env.VK_SERVICE_TOKEN);
  if (env.YANDEX_CLIENT_ID && env.YANDEX_CLIENT_SECRET) {
    providers.yandex = yandexId({
      oauthUrl: env.YANDEX_OAUTH_URL || 'https://oauth.yandex.ru',
      loginUrl: env.YANDEX_LOGIN_URL || 'https://login.yandex.ru',
      clientId: env.YANDEX_CLIENT_ID,
      clientSecret: env.YANDEX_CLIENT_SECRET,
    });
  } else if (env.YANDEX_CLIENT_ID || env.YANDEX_CLIENT_SECRET) {
    throw new SetupError('Yandex ID needs both YANDEX_CLIENT_ID and YANDEX_CLIENT_SECRET.');
  }
  return providers.vk || providers.yandex ? providers : null;
}
