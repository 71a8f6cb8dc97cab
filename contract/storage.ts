/** What a client remembers between pages: cookies and local storage in a browser, the main process in Electron. */
export const STORAGE_KEYS = [
  'token',
  'token_request',
  'language',
  'size',
  'theme',
  'sidebarStatus',
  'webchat_id',
  'lang',
  'zoom',
  'desk-key',
  'desk-muted',
  'chart-wide',
] as const;
export type StorageKey = (typeof STORAGE_KEYS)[number];
export type StoredValues = Partial<Record<StorageKey, string>>;
