import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Text } from '@contract/language';
import { SOCIAL_NETWORKS, SOCIAL_RETURN_PATH, socialFeature, type SocialNetwork } from '@contract/sign-in';
import { useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { ownPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import styles from './sign-in.module.css';

const LABELS: Record<SocialNetwork, Text> = {
  vk: { ru: 'Войти с VK ID', en: 'Sign in with VK ID' },
  yandex: { ru: 'Войти с Яндекс ID', en: 'Sign in with Yandex ID' },
  sandbox: { ru: 'Через соцсеть (демо)', en: 'Social network (demo)' },
};

/** The networks on offer. A browser cannot wipe a network's cookies, so as a kiosk it offers none. */
function useNetworks(): SocialNetwork[] {
  const { features } = useHotel();
  if (isKiosk && !platform.isElectron) return [];
  return SOCIAL_NETWORKS.filter((network) => features.includes(socialFeature(network)));
}

export function SocialButtons({ redirect, children }: { redirect: string | null; children?: ReactNode }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const start = useAction(async (network: SocialNetwork) => {
    const { url } = await api('POST /socialauth/start', { network, redirect: ownPath(redirect) });
    // Not awaited: a browser leaves the page, and must find the buttons alive if the guest comes Back to it.
    void platform.openProviderPage(url, [SOCIAL_RETURN_PATH]).then((returned) => {
      if (returned) void navigate(SOCIAL_RETURN_PATH + new URL(returned).search, { replace: true });
    });
  });
  return (
    <div className={styles.networks}>
      {useNetworks().map((network) => (
        <Button key={network} variant="default" onClick={() => start.run(network)}>
          {t(LABELS[network])}
        </Button>
      ))}
      {children}
    </div>
  );
}
