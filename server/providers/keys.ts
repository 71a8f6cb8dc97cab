import { isAddress, keysOfProvider, PROVIDER_IDS, type ProviderId, type ProviderKey } from '@contract/providers';
import type { Problem } from '../hotel/settings/fields';
import type { Hotel } from '../hotel/settings/schema';
import type { Environment } from '../platform/core/context';

const IMPLICIT_TLS_PORT = '465';

type Need = Pick<Problem, 'path' | 'text'>;

const PUBLIC_URL: Need = {
  path: ['publicUrl'],
  text: {
    ru: 'Для входа через VK ID и Яндекс ID нужен адрес портала в интернете: туда возвращается гость',
    en: 'Sign-in with VK ID or Yandex ID needs the portal’s public address, to which the guest returns',
  },
};

const SENDER: Need = {
  path: ['email'],
  text: {
    ru: 'С этого адреса уходят письма, поэтому он нужен',
    en: 'Emails are sent from this address, so it is needed',
  },
};

/** What the hotel's settings lack for the providers that `env` turns on. */
export function unmetNeeds(env: Environment, hotel: Hotel): Need[] {
  return [
    ...((env.VK_CLIENT_ID || env.YANDEX_CLIENT_ID) && !hotel.publicUrl ? [PUBLIC_URL] : []),
    ...(env.SMTP_URL && !env.MAIL_FROM && !hotel.email ? [SENDER] : []),
  ];
}

/**
 * Whether the environment sets this key, so that the desk cannot. If it holds a provider's secret, the address is fixed
 * too: otherwise the desk could send that secret to another server.
 */
export function isFixedByEnvironment(env: Environment, id: ProviderId, key: ProviderKey): boolean {
  if (key.name.startsWith('SMTP_')) return Boolean(env.SMTP_URL);
  const holdsSecret = keysOfProvider(id).some(({ name, kind }) => kind === 'secret' && env[name]);
  return Boolean(env[key.name]) || (isAddress(key) && holdsSecret);
}

function smtpUrl({ SMTP_HOST, SMTP_PORT = IMPLICIT_TLS_PORT, SMTP_USER, SMTP_PASSWORD = '' }: Environment): string {
  const login = SMTP_USER ? `${encodeURIComponent(SMTP_USER)}:${encodeURIComponent(SMTP_PASSWORD)}@` : '';
  return `${SMTP_PORT === IMPLICIT_TLS_PORT ? 'smtps' : 'smtp'}://${login}${SMTP_HOST}:${SMTP_PORT}`;
}

/** The keys that have no value yet and need one. In `entered`, undefined is a secret that a restore has lost. */
export function missingKeys(env: Environment, entered: Environment, id: ProviderId): ProviderKey[] {
  return keysOfProvider(id).filter(
    (key) => !isFixedByEnvironment(env, id, key) && !entered[key.name] && (!key.isOptional || key.name in entered),
  );
}

/** What the desk adds to the environment for one provider. Nothing, until its keys are complete. */
export function enteredVariables(env: Environment, entered: Environment, id: ProviderId): Environment {
  if (missingKeys(env, entered, id).length > 0) return {};
  const own = keysOfProvider(id).filter((key) => !isFixedByEnvironment(env, id, key) && entered[key.name]);
  const values: Environment = Object.fromEntries(own.map(({ name }) => [name, entered[name]]));
  return values.SMTP_HOST ? { ...values, SMTP_URL: smtpUrl(values) } : values;
}

/** The environment wins over what was entered at the desk. */
export function environmentWith(env: Environment, entered: Environment, hotel: Hotel): Environment {
  const added = PROVIDER_IDS.map((id) => enteredVariables(env, entered, id));
  return added
    .filter((values) => unmetNeeds(values, hotel).length === 0)
    .reduce((all, values) => ({ ...all, ...values }), env);
}
