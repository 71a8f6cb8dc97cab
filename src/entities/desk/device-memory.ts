import { platform } from '@/lib/platform';

type Key = 'desk-activity' | 'desk-muted' | 'chart-wide';

/** Where storage is forbidden or full, values last as long as the page. */
const unsaved = new Map<Key, string>();

/** The app's local storage ends with its window, so the main process keeps the choices. */
const isKeptByApp = (key: Key): key is 'desk-muted' | 'chart-wide' =>
  platform.isElectron && (key === 'desk-muted' || key === 'chart-wide');

/** What all the desk's tabs on this device share, and a reload keeps. Nothing here is about a guest. */
export const deviceMemory = {
  get(key: Key): string | null {
    if (isKeptByApp(key)) return platform.storage.get(key) ?? null;
    try {
      return unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key: Key, value: string): void {
    if (isKeptByApp(key)) return void platform.storage.set(key, value);
    try {
      localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  },
};
