import type { Mode } from '@contract/protocol';
import { STORAGE_KEYS, type StorageKey, type StoredValues } from '@contract/storage';

/** Each of these opens something of a guest's. */
const SECRET_KEYS: readonly StorageKey[] = ['token', 'token_request', 'webchat_id'];

/** Encrypts with the system's keyring. Both give undefined when it cannot. */
export interface Vault {
  seal: (text: string) => string | undefined;
  unseal: (sealed: string) => string | undefined;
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

const NO_VAULT: Vault = { seal: () => undefined, unseal: () => undefined };

/** The spec's cookies. A kiosk keeps none on disk, the desk only preferences, and the desktop also sealed tokens. */
export class PageStorage {
  values: StoredValues;
  private readonly disk: Disk | null;
  private readonly vault: Vault;

  constructor(mode: Mode, disk: Disk, vault: Vault) {
    this.disk = mode === 'kiosk' ? null : disk;
    this.vault = mode === 'desktop' ? vault : NO_VAULT;
    this.values = convertSecrets(this.disk?.saved ?? {}, this.vault.unseal);
  }

  set(key: StorageKey, value: string | null): void {
    if ((this.values[key] ?? null) === value) return;
    if (value === null) delete this.values[key];
    else this.values[key] = value;
    this.disk?.save(convertSecrets(this.values, this.vault.seal));
  }

  /** Forgets everything, and returns what there was. */
  clear(): StoredValues {
    const forgotten = this.values;
    this.values = {};
    this.disk?.save({});
    return forgotten;
  }
}
