import type { Text } from '@contract/language';
import { keysOfProvider, PROVIDER_IDS, PROVIDER_NAMES, type ProviderId } from '@contract/providers';
import { hotelFrom } from '../../hotel/validate';
import type { Environment } from '../../platform/core/context';
import { isFixedByEnvironment } from '../../providers/keys';
import { type Entered, feedSecret, type Stored } from './stored';

/** Its secret was entered at the desk, and a restore or a new address has cleared it. */
export function hasLostSecret(env: Environment, { entered, secrets }: Entered, id: ProviderId): boolean {
  return keysOfProvider(id).some(
    (key) => entered.get(key.name) === null && !secrets.has(key.name) && !isFixedByEnvironment(env, id, key),
  );
}

export function providersWithLostKeys(env: Environment, entered: Entered): Text[] {
  return PROVIDER_IDS.filter((id) => hasLostSecret(env, entered, id)).map((id) => PROVIDER_NAMES[id]);
}

export function channelsWithLostFeeds({ document, secrets }: Stored): Text[] {
  return hotelFrom(document)
    .channels.filter(({ listings }) =>
      listings.some(({ id, url }) => url !== undefined && !secrets.has(feedSecret(id))),
    )
    .map(({ name }) => name);
}

/** For the command line. */
export function describeLostSecrets(env: Environment, stored: Stored): string[] {
  const lost = [
    ...providersWithLostKeys(env, stored).map((name) => `the keys of ${name.en}`),
    ...channelsWithLostFeeds(stored).map((name) => `the calendar addresses of ${name.en}`),
  ];
  return lost.length === 0
    ? []
    : [`A backup holds no secrets. Enter these again in the desk’s Settings: ${lost.join('; ')}.`];
}
