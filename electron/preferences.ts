import type { Rectangle } from 'electron';
import type { StoredValues } from '@contract/storage';
import type { Log } from './log';
import type { Disk } from './page-storage';
import { objectOf, TEXT } from './schema';
import { SettingsFile } from './settings-file';

export interface WindowPlace extends Rectangle {
  isMaximized: boolean;
}

interface Saved {
  window?: WindowPlace;
  /** The display that staff chose for the kiosk. */
  display?: { id: number; label: string };
  pages?: { serverUrl: string; stored: StoredValues };
  /** The first hotel that a guest's app used, kept once they change hotels. Only it may install updates. */
  updatesFrom?: string;
}

const WHOLE = { type: 'integer' };
const SCHEMA = objectOf(
  {},
  {
    window: objectOf({ x: WHOLE, y: WHOLE, width: WHOLE, height: WHOLE, isMaximized: { type: 'boolean' } }),
    display: objectOf({ id: { type: 'number' }, label: TEXT }),
    pages: objectOf({ serverUrl: TEXT, stored: { type: 'object', additionalProperties: TEXT } }),
    updatesFrom: TEXT,
  },
);

/** What the app remembers of its window and pages. It changes often, so it has a file apart from the device's settings. */
export class Preferences {
  saved: Saved;
  private readonly file: SettingsFile<Saved>;

  constructor(folder: string, log: Log) {
    this.file = new SettingsFile(folder, 'preferences', SCHEMA, log);
    this.saved = typeof this.file.found === 'object' ? this.file.found : {};
  }

  /** False if it could not be written, and lasts only for this run. */
  update(changes: Saved): boolean {
    this.saved = { ...this.saved, ...changes };
    return this.file.write(this.saved);
  }

  /** One server's tokens are never shown to another. */
  diskFor(serverUrl: string): Disk {
    return {
      saved: this.saved.pages?.serverUrl === serverUrl ? this.saved.pages.stored : {},
      save: (stored) => void this.update({ pages: { serverUrl, stored } }),
    };
  }
}
