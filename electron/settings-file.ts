import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Store from 'electron-store';
import type { Log } from './log';
import { matches } from './schema';

/** One electron-store file, read once. A file that is not JSON or fails its schema is kept aside, never overwritten. */
export class SettingsFile<Value extends object> {
  readonly found: Value | 'missing' | 'damaged';
  private store: Store | undefined;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    schema: object,
    private readonly log: Log,
  ) {
    const path = join(folder, `${name}.json`);
    this.found = existsSync(path) ? this.read(schema) : 'missing';
    if (this.found !== 'damaged') return;
    log('settings-damaged', { file: name });
    try {
      renameSync(path, join(folder, `${name}.damaged-${Date.now()}.json`));
    } catch (error) {
      log('settings-not-moved', { error });
    }
  }

  /** False if the disk is full or read-only. */
  write(value: Value): boolean {
    try {
      this.open().store = { ...value } as Record<string, unknown>;
      return true;
    } catch (error) {
      this.log('settings-not-saved', { error });
      return false;
    }
  }

  private open(): Store {
    return (this.store ??= new Store({ cwd: this.folder, name: this.name, configFileMode: 0o600 }));
  }

  private read(schema: object): Value | 'damaged' {
    try {
      const value = { ...this.open().store };
      return matches(schema, value) ? (value as Value) : 'damaged';
    } catch {
      return 'damaged';
    }
  }
}
