import { KEPT_SECRET } from '@contract/hotel-document';
import { feedsIn, withFeeds } from '../../hotel/document';
import { hotelFrom } from '../../hotel/validate';
import type { Basics, Context, Environment } from '../../platform/core/context';
import { RunAgain, type Tx } from '../../platform/core/transaction';
import { createProviders } from '../../providers';
import { environmentWith } from '../../providers/keys';
import { feedSecret, readStored, readVersion, type Stored } from './stored';

/** The part of a context that follows the settings. */
export type InForce = Pick<
  Context,
  'settingsVersion' | 'hotel' | 'hotelRevision' | 'hotelFiles' | 'hotelTexts' | 'lostFeeds' | 'env' | 'providers'
>;

/** What stays as it was at the start. Its `env` is the process's own. */
export type Fixed = Omit<Basics, Exclude<keyof InForce, 'env'>>;

declare module '../../platform/core/context' {
  interface Context {
    readonly settingsVersion: number;
    fixed: Fixed;
    /** Gives this process other settings, unless it has newer ones. */
    adopt: (settings: InForce) => void;
  }
}

export function enteredValues({ entered, secrets }: Stored): Environment {
  return Object.fromEntries([...entered].map(([name, value]) => [name, value ?? secrets.get(name)]));
}

/** Throws a SetupError if a provider that the environment names cannot work under these settings. */
export function workOut(fixed: Fixed, stored: Stored): InForce {
  const { document, secrets } = stored;
  const hotel = hotelFrom(withFeeds(document, (url, id) => (url === KEPT_SECRET ? secrets.get(feedSecret(id)) : url)));
  const settings = {
    settingsVersion: stored.version,
    hotel,
    hotelRevision: stored.revision,
    hotelFiles: new Map(Object.entries(stored.files)),
    hotelTexts: stored.texts,
    lostFeeds: new Set([...feedsIn(document).keys()].filter((id) => !secrets.has(feedSecret(id)))),
    env: environmentWith(fixed.env, enteredValues(stored), hotel),
  };
  return { ...settings, providers: createProviders({ ...fixed, ...settings }) };
}

/** Takes up what another process has stored. */
export async function catchUp({ fixed, settingsVersion, adopt }: Context): Promise<void> {
  if ((await readVersion(fixed.db)) > settingsVersion) adopt(workOut(fixed, await readStored(fixed.db)));
}

/** Call it after taking locks that a save takes too. What follows can then never rest on settings that are gone. */
export async function assertFreshSettings(tx: Tx): Promise<void> {
  if ((await readVersion(tx.db)) > tx.settingsVersion) throw new RunAgain(() => catchUp(tx));
}
