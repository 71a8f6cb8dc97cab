type Key = 'desk-activity' | 'desk-muted' | 'chart-wide';

/** Where storage is forbidden or full, values last as long as the page. */
const unsaved = new Map<Key, string>();

/** What all the desk's tabs on this device share, and a reload keeps. Nothing here is about a guest. */
export const deviceMemory = {
  get(key: Key): string | null {
    try {
      return unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key: Key, value: string): void {
    try {
      localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  },
};
