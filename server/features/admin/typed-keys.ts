import { formats } from '@contract/formats';
import type { Text } from '@contract/language';
import { isProtected } from '@contract/loopback';
import { isAddress, keysOfProvider, type ProviderId, type ProviderKey } from '@contract/providers';
import { invalid } from '../../platform/base/refusal';
import type { Environment } from '../../platform/core/context';
import { isFixedByEnvironment } from '../../providers/keys';

/** A secret goes to this address, so it crosses a network only encrypted. */
function isSafeUrl(value: string): boolean {
  if (!URL.canParse(value)) return false;
  const url = new URL(value);
  return !url.username && !url.search && !url.hash && isProtected(url);
}

const RULES: Partial<Record<ProviderKey['kind'], [isRight: (value: string) => boolean, advice: Text]>> = {
  url: [
    isSafeUrl,
    { ru: 'введите адрес целиком, начиная с https://', en: 'enter the whole address, beginning with https://' },
  ],
  host: [
    (value) => /^[\p{L}\d][\p{L}\d.-]*$/u.test(value) && URL.canParse(`smtp://${value}`),
    {
      ru: 'введите только имя сервера, например smtp.example.ru',
      en: 'enter only the server’s name, such as smtp.example.com',
    },
  ],
  port: [
    (value) => /^[1-9]\d*$/.test(value) && Number(value) <= 65_535,
    { ru: 'введите число, например 465', en: 'enter a number, such as 465' },
  ],
  email: [
    formats.email,
    { ru: 'введите адрес почты, например hotel@example.ru', en: 'enter an email address, such as hotel@example.com' },
  ],
};

/** Pasted text brings spaces and unseen marks with it. */
function readKey({ name, kind }: ProviderKey, typed: string): string {
  const trimmed = typed.replace(/\p{Cf}/gu, '').trim();
  const value = kind === 'url' ? trimmed.replace(/\/+$/, '') : trimmed;
  const [isRight, advice] = RULES[kind] ?? [
    (text: string): boolean => !/\p{Cc}/u.test(text),
    { ru: 'вставьте одну строку', en: 'paste a single line' },
  ];
  if (value !== '' && !isRight(value)) throw invalid(name, advice);
  return value;
}

/**
 * All that is entered for a provider once `typed` has been applied. A name that holds undefined is a secret that must
 * be entered again.
 */
export function withTypedKeys(
  env: Environment,
  entered: Environment,
  id: ProviderId,
  typed: Record<string, string>,
): Environment {
  const keys = keysOfProvider(id);
  const next = new Map<string, string | undefined>(
    keys.flatMap(({ name }) => (name in entered ? [[name, entered[name]]] : [])),
  );
  for (const [name, text] of Object.entries(typed)) {
    const key = keys.find((each) => each.name === name);
    if (!key) throw invalid(name, { ru: 'у этого сервиса нет такого ключа', en: 'this provider has no such key' });
    if (isFixedByEnvironment(env, id, key))
      throw invalid(name, {
        ru: 'задано на сервере и здесь не меняется',
        en: 'this is set on the server, and cannot be changed here',
      });
    const value = readKey(key, text);
    if (value === '') next.delete(name);
    else next.set(name, value);
  }
  if (keys.some((key) => isAddress(key) && next.get(key.name) !== entered[key.name])) {
    for (const { name, kind } of keys)
      if (kind === 'secret' && next.has(name) && !(name in typed)) next.set(name, undefined);
  }
  return Object.fromEntries(next);
}
