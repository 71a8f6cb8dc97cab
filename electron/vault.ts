import { safeStorage } from 'electron';
import type { Vault } from './page-storage';

function hasKeyring(): boolean {
  if (!safeStorage.isEncryptionAvailable()) return false;
  // With no keyring, Linux falls back on a password that is the same everywhere.
  return process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text';
}

export const systemVault: Vault = {
  seal: (text) => (hasKeyring() ? safeStorage.encryptString(text).toString('base64') : undefined),
  unseal(sealed) {
    try {
      return safeStorage.decryptString(Buffer.from(sealed, 'base64'));
    } catch {
      // The keyring has changed or is locked, so the guest signs in again.
      return undefined;
    }
  },
};
