import { HOUR_MS } from './dates';
import type { Text } from './language';

/** What the desk can tell a kiosk. `close` takes it out of service, and `open` puts it back. */
export const COMMAND_KINDS = ['reset', 'restart', 'close', 'open', 'pin', 'log'] as const;
export type CommandKind = (typeof COMMAND_KINDS)[number];

export const COMMAND_PROBLEMS = ['cannot_save', 'cannot_unseal', 'cannot_send'] as const;
export type CommandProblem = (typeof COMMAND_PROBLEMS)[number];

/** After this, whoever gave a command no longer expects it. */
export const COMMAND_LIFE_MS = HOUR_MS;

export const MAX_NOTICE_LENGTH = 200;
export const MAX_LOG_LINES = 200;
export const MAX_LOG_DETAILS = 300;

/** How a new PIN is encrypted to one kiosk's RSA key. */
export const PIN_SEALING = { oaepHash: 'sha256' };

/** What holds a command back. The server asks before it hands one over, and the kiosk again before it obeys. */
export function obstacleTo(
  { kind, is_insisted }: { kind: CommandKind; is_insisted: boolean },
  { isInUse, isPaying }: { isInUse: boolean; isPaying: boolean },
): 'payment' | 'visit' | null {
  if (isPaying) return 'payment';
  // A kiosk that is out of service has no guest to wait for.
  return isInUse && !is_insisted && kind !== 'open' ? 'visit' : null;
}

export function isUnderWay({ status }: { status: string }): boolean {
  return status === 'waiting' || status === 'sent';
}

/** What a kiosk that is out of service says, unless staff have written something else. */
export const STANDARD_NOTICE: Text = {
  ru: 'Пожалуйста, подойдите на ресепшен: мы с радостью вам поможем.',
  en: 'Please come to reception, where we will be glad to help you.',
};
