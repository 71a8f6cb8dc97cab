import type { Rectangle } from 'electron';
import type { StoredValues } from '@contract/storage';
import type { Log } from './log';
import type { Disk } from './page-storage';
import { objectOf } from './schema';
import { SettingsFile } from './settings-file';

export interface WindowPlace extends Rectangle {
  isMaximized: boolean;
}

interface Saved {
  window?: WindowPlace;
  pages?: { serverUrl: string; stored: StoredValues };
}

const WHOLE = { type: 'integer' };
const TEXT = { type: 'string' };
const SCHEMA = objectOf(
  {},
  {
    window: objectOf({ x: WHOLE, y: WHOLE, width: WHOLE, height: WHOLE, isMaximized: { type: 'boolean' } }),
    pages: objectOf({ serverUrl: TEXT, stored: { type: 'object', additionalProperties: TEXT } }),
  },
);

/** What the desk and the desktop remember. It changes often, so it has a file apart from the device's settings. */
export class Preferences {
  saved: Saved;
  private readonly file: SettingsFile<Saved>;

  constructor(folder: string, log: Log) {
    this.file = new SettingsFile(folder, 'preferences', SCHEMA, log);
    this.saved = typeof this.file.found === 'object' ? this.file.found : {};
  }

  update(changes: Saved): void {
    this.saved = { ...this.saved, ...changes };
    this.file.write(this.saved);
  }

  /** One server's tokens are never shown to another. */
  diskFor(serverUrl: string): Disk {
    return {
      saved: this.saved.pages?.serverUrl === serverUrl ? this.saved.pages.stored : {},
      save: (stored) => this.update({ pages: { serverUrl, stored } }),
    };
  }
}
