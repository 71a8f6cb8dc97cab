export const HEADERS = {
  account: 'x-token',
  visitor: 'x-token-request',
  device: 'x-device-token',
  /** `kiosk`, `desk`, `desktop` or `browser`. A client can fake it, so it may shorten a session but never grants more. */
  mode: 'x-foyer-mode',
  /** The `desk_key` of an earlier sign-in. It grants no access: it only gives a known desk rate limits of its own. */
  desk: 'x-desk-key',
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
