import type { Mode } from '@contract/protocol';
import { STORAGE_KEYS, type StorageKey, type StoredValues } from '@contract/storage';

/** Each of these opens something of a guest's. */
const SECRET_KEYS: readonly StorageKey[] = ['token', 'token_request', 'webchat_id'];

/** Encrypts with the system's keyring. Both give undefined when it cannot. */
export interface Vault {
  seal: (text: string) => Promise<string | undefined>;
  unseal: (sealed: string) => Promise<string | undefined>;
}

export interface Disk {
  saved: StoredValues;
  save: (values: StoredValues) => void;
}

function convertSecrets(values: StoredValues, convert: (text: string) => string | undefined): StoredValues {
  const converted: StoredValues = {};
  for (const key of STORAGE_KEYS) {
    const value = values[key] !== undefined && SECRET_KEYS.includes(key) ? convert(values[key]) : values[key];
    if (value !== undefined) converted[key] = value;
  }
  return converted;
}

const NO_VAULT: Vault = { seal: () => Promise.resolve(undefined), unseal: () => Promise.resolve(undefined) };

/** The spec's cookies. A kiosk keeps none on disk, the desk only preferences, and the desktop also a guest's sealed tokens. */
export class PageStorage {
  values: StoredValues;
  /** Settles once the keyring has answered for the saved secrets. It may ask the user first. */
  readonly opened: Promise<void>;
  /** What the keyring has made of each secret, so that no write waits for it. */
  private readonly seals = new Map<string, string | undefined>();
  private readonly disk: Disk | null;
  private readonly vault: Vault;
  /** The one account token that may go to disk. Until its owner is known, a token could be staff's. */
  private keptToken: string | undefined;
  private restoredToken: string | undefined;

  constructor(mode: Mode, disk: Disk, vault: Vault) {
    this.disk = mode === 'kiosk' ? null : disk;
    this.vault = mode === 'desktop' ? vault : NO_VAULT;
    const saved = this.disk?.saved ?? {};
    this.values = convertSecrets(saved, () => undefined);
    this.opened = this.restore(saved, this.values);
  }

  set(key: StorageKey, value: string | null): void {
    if ((this.values[key] ?? null) === value) return;
    if (value === null) delete this.values[key];
    else this.values[key] = value;
    this.save();
  }

  /** Keeps a guest's token over a restart. False for a staff token that an earlier version kept: it must be ended. */
  noteOwner(token: string, isStaff: boolean): boolean {
    if (token !== this.values.token) return true;
    this.keptToken = isStaff ? undefined : token;
    this.save();
    return !isStaff || token !== this.restoredToken;
  }

  /** Forgets everything, and returns what there was. */
  clear(): StoredValues {
    const forgotten = this.values;
    this.values = {};
    this.seals.clear();
    this.disk?.save({});
    return forgotten;
  }

  /** Decrypts saved secrets into `values`. A wipe meanwhile replaces that object, so nothing is restored after one. */
  private async restore(saved: StoredValues, values: StoredValues): Promise<void> {
    for (const key of SECRET_KEYS) {
      const sealed = saved[key];
      const text = sealed && (await this.vault.unseal(sealed));
      if (!text) continue;
      values[key] = text;
      // Sealing it anew follows a keyring that has changed its key.
      this.seals.set(text, (await this.vault.seal(text)) ?? sealed);
    }
    this.keptToken = this.restoredToken = values.token;
  }

  /** A secret is left out until the keyring has sealed it. */
  private sealOf(text: string): string | undefined {
    if (this.seals.has(text)) return this.seals.get(text);
    this.seals.set(text, undefined);
    void this.vault.seal(text).then((sealed) => {
      if (sealed === undefined) return;
      this.seals.set(text, sealed);
      this.save();
    });
    return undefined;
  }

  private save(): void {
    const token = this.values.token === this.keptToken ? this.keptToken : undefined;
    this.disk?.save(convertSecrets({ ...this.values, token }, (text) => this.sealOf(text)));
  }
}
