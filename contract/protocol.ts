export const HEADERS = {
  account: 'x-token',
  visitor: 'x-token-request',
  device: 'x-device-token',
  /** `kiosk`, `desk`, `desktop` or `browser`. It only ever shortens what the server grants. */
  mode: 'x-foyer-mode',
  idempotency: 'idempotency-key',
} as const;

export const ROLES = ['guest', 'reception', 'admin', 'housekeeping'] as const;
export type Role = (typeof ROLES)[number];

export const MODES = ['kiosk', 'desk', 'desktop'] as const;
export type Mode = (typeof MODES)[number];

/** Where the Electron app serves its pages from. */
export const APP_ORIGIN = 'app://foyer';

export interface ErrorBody {
  code: string;
  message: string;
  field?: string;
  /** Facts for the next step, such as the price now or the nearest free time. */
  details?: Record<string, unknown>;
}

/** The host names of this very machine. */
export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
