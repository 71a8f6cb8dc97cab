import { LATEST_VERSION, migrate, versionOf } from '../migrations/migrate';
import type { Store } from '../open';
import { writeSafetyBackup } from './write';

/** Migrates to this version of Foyer. An older SQLite database is backed up first, and the backup's path returned. */
export async function upgrade(store: Store, dataDir: string): Promise<string | null> {
  const version = await versionOf(store);
  if (version === LATEST_VERSION) return null;
  const backup =
    version && store.dialect === 'sqlite' ? await writeSafetyBackup(store, dataDir, 'before-upgrade') : null;
  await migrate(store);
  return backup;
}
