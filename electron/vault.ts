import { safeStorage } from 'electron';
import type { Vault } from './page-storage';

/** With no keyring, Linux falls back on a password that is the same everywhere, and begins what it seals with this. */
const SHARED_PASSWORD_TAG = 'v10';

/** A keyring may have changed, be locked or be missing. The guest then signs in again. */
export const systemVault: Vault = {
  async seal(text) {
    try {
      if (!(await safeStorage.isAsyncEncryptionAvailable())) return undefined;
      const sealed = await safeStorage.encryptStringAsync(text);
      const isOpen = process.platform === 'linux' && sealed.toString('latin1').startsWith(SHARED_PASSWORD_TAG);
      return isOpen ? undefined : sealed.toString('base64');
    } catch {
      return undefined;
    }
  },
  async unseal(sealed) {
    try {
      return (await safeStorage.decryptStringAsync(Buffer.from(sealed, 'base64'))).result;
    } catch {
      return undefined;
    }
  },
};
