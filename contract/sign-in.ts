export const CODE_LENGTH = 4;

export const SOCIAL_NETWORKS = ['vk', 'yandex', 'sandbox'] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

/** Where a social network sends the guest back. */
export const SOCIAL_RETURN_PATH = '/auth-redirect';

/** Names in `features` of `GET /hotel`. */
export const CALL_FEATURE = 'sign-in-call';
export const socialFeature = (network: SocialNetwork): string => `sign-in-${network}`;

export const DEFAULT_CALL_LIMITS = { perPhone: 5, perAddress: 30, perHotel: 500 };
