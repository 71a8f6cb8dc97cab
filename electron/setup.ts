import type { ServerCheck, Setup, SetupProblem } from '@contract/bridge';
import { serverOriginOf } from './addresses';
import { readAutostart, setAutostart } from './autostart';
import { HOTEL_SCHEMA, type Plan } from './device';
import type { Host } from './host';
import type { Handlers } from './ipc';
import { hashPin } from './pin';
import { matches } from './schema';
import { callServer } from './server-calls';

const ENROLMENT_REFUSALS = ['wrong_code', 'rate_limited'] as const;

/** Whether this server has lost, or has ended, the enrolment that it once gave. */
async function hasForgotten({ device, version }: Host, serverUrl: string): Promise<boolean> {
  const { enrolment } = device.settings;
  if (enrolment?.serverUrl !== serverUrl) return false;
  const probe = { version, in_use: true, is_probe: true };
  const reply = await callServer(serverUrl, 'POST /kiosk/heartbeat', probe, enrolment.token);
  return 'refusal' in reply && reply.refusal.code === 'not_enrolled';
}

async function checkServer(host: Host, address: string): Promise<ServerCheck> {
  const serverUrl = serverOriginOf(address);
  if (!serverUrl) return { serverUrl: address, problem: 'bad_address' };
  const reply = await callServer(serverUrl, 'GET /app/settings', undefined);
  if ('problem' in reply) return { serverUrl, problem: reply.problem };
  if ('refusal' in reply || !matches(HOTEL_SCHEMA, reply.data)) return { serverUrl, problem: 'not_foyer' };
  return { serverUrl, hotelName: reply.data.name, hasForgottenKiosk: await hasForgotten(host, serverUrl) };
}

/**
 * Saves nothing until the server has accepted everything. It first checks that it can save, so that no enrolment code
 * is wasted.
 */
async function save({ device, version }: Host, { mode, code, pin, ...setup }: Setup): Promise<SetupProblem | null> {
  const serverUrl = serverOriginOf(setup.serverUrl);
  if (!serverUrl) return 'bad_address';
  if (!device.canSave()) return 'cannot_save';
  const hotel = serverUrl === device.settings.serverUrl ? device.settings.hotel : undefined;
  if (mode !== 'kiosk') {
    device.update({ mode, serverUrl, hotel, enrolment: undefined, pinHash: undefined, pinFailures: undefined });
    return null;
  }
  if (!code || !pin) return 'wrong_code';
  const reply = await callServer(serverUrl, 'POST /kiosk/enrol', { code, version });
  if ('problem' in reply) return reply.problem;
  if ('refusal' in reply) return ENROLMENT_REFUSALS.find((known) => known === reply.refusal.code) ?? 'not_foyer';
  const enrolment = { serverUrl, name: reply.data.name, token: reply.data.token };
  device.update({ mode, serverUrl, hotel, enrolment, pinHash: hashPin(pin), pinFailures: undefined });
  return null;
}

async function finish(host: Host, setup: Setup): Promise<SetupProblem | null> {
  const problem = await save(host, setup);
  if (problem) return problem;
  // Only the kiosk has a switch for autostart, so in another mode nobody could turn it off.
  if (setup.mode !== 'kiosk' && readAutostart() !== 'off') setAutostart(false);
  host.log('set-up', { mode: setup.mode });
  host.reopen({ wantsSetup: false, mode: undefined, serverUrl: undefined });
  return null;
}

/** The questions about the server and the mode. Nothing is saved unless `mayFinish` holds. */
export function wizardHandlers(host: Host, cancel: () => void, mayFinish = (): boolean => true): Handlers {
  return {
    'setup:check': (address) => checkServer(host, address),
    'setup:finish': (setup) => (mayFinish() ? finish(host, setup) : 'needs_pin'),
    'setup:cancel': cancel,
  };
}

export function setupHandlers(host: Host, { stage, mode, serverUrl }: Plan, mayFinish?: () => boolean): Handlers {
  if (stage === 'setup') return wizardHandlers(host, () => host.reopen({ wantsSetup: false }), mayFinish);
  if (stage !== 'enrol') return {};
  // Anyone may be standing at a kiosk that waits for its code, so its mode and its server stay as they are.
  return {
    'setup:check': () => checkServer(host, serverUrl),
    'setup:finish': (setup) => finish(host, { ...setup, mode, serverUrl }),
  };
}
