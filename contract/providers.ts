import type { Text } from './language';

export const PROVIDER_IDS = ['payments', 'calls', 'mail', 'locks', 'vk', 'yandex', 'travelline'] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

export const PROVIDER_NAMES: Record<ProviderId, Text> = {
  payments: { ru: 'ЮKassa', en: 'YooKassa' },
  calls: { ru: 'sms.ru', en: 'sms.ru' },
  mail: { ru: 'Почта', en: 'Mail' },
  locks: { ru: 'TTLock', en: 'TTLock' },
  vk: { ru: 'VK ID', en: 'VK ID' },
  yandex: { ru: 'Яндекс ID', en: 'Yandex ID' },
  travelline: { ru: 'TravelLine', en: 'TravelLine' },
};

/** A `url`, `host` or `port` says where the provider's secrets are sent. */
export interface ProviderKey {
  /** Its variable. The environment gives the mail's first four together, as SMTP_URL. */
  name: string;
  kind: 'plain' | 'secret' | 'email' | 'url' | 'host' | 'port';
  isOptional?: boolean;
}

export const PROVIDER_KEYS = {
  payments: [
    { name: 'YOOKASSA_SHOP_ID', kind: 'plain' },
    { name: 'YOOKASSA_SECRET_KEY', kind: 'secret' },
    { name: 'YOOKASSA_API_URL', kind: 'url', isOptional: true },
  ],
  calls: [
    { name: 'SMSRU_API_ID', kind: 'secret' },
    { name: 'SMSRU_FROM', kind: 'plain', isOptional: true },
    { name: 'SMSRU_URL', kind: 'url', isOptional: true },
  ],
  mail: [
    { name: 'SMTP_HOST', kind: 'host' },
    { name: 'SMTP_PORT', kind: 'port', isOptional: true },
    { name: 'SMTP_USER', kind: 'plain', isOptional: true },
    { name: 'SMTP_PASSWORD', kind: 'secret', isOptional: true },
    { name: 'MAIL_FROM', kind: 'email' },
  ],
  locks: [
    { name: 'TTLOCK_CLIENT_ID', kind: 'plain' },
    { name: 'TTLOCK_CLIENT_SECRET', kind: 'secret' },
    { name: 'TTLOCK_USERNAME', kind: 'plain' },
    { name: 'TTLOCK_PASSWORD', kind: 'secret' },
    { name: 'TTLOCK_URL', kind: 'url', isOptional: true },
  ],
  vk: [
    { name: 'VK_CLIENT_ID', kind: 'plain' },
    { name: 'VK_SERVICE_TOKEN', kind: 'secret', isOptional: true },
    { name: 'VK_URL', kind: 'url', isOptional: true },
  ],
  yandex: [
    { name: 'YANDEX_CLIENT_ID', kind: 'plain' },
    { name: 'YANDEX_CLIENT_SECRET', kind: 'secret' },
    { name: 'YANDEX_OAUTH_URL', kind: 'url', isOptional: true },
    { name: 'YANDEX_LOGIN_URL', kind: 'url', isOptional: true },
  ],
  travelline: [
    { name: 'TRAVELLINE_CLIENT_ID', kind: 'plain' },
    { name: 'TRAVELLINE_CLIENT_SECRET', kind: 'secret' },
    { name: 'TRAVELLINE_PROPERTY_ID', kind: 'plain' },
    { name: 'TRAVELLINE_URL', kind: 'url', isOptional: true },
  ],
} as const satisfies Record<ProviderId, readonly ProviderKey[]>;

export type ProviderKeyName = (typeof PROVIDER_KEYS)[ProviderId][number]['name'];

export const keysOfProvider = (id: ProviderId): readonly (ProviderKey & { name: ProviderKeyName })[] =>
  PROVIDER_KEYS[id];

export const isAddress = ({ kind }: ProviderKey): boolean => ['url', 'host', 'port'].includes(kind);

/** How a try of a provider's keys ended. `untried` is for those that only a guest's sign-in can try. */
export interface KeyCheck {
  outcome: 'works' | 'refused' | 'away' | 'untried';
  notes: Text[];
}
