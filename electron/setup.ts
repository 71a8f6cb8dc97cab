import type { ServerCheck, Setup, SetupProblem } from '@contract/bridge';
import { serverOriginOf } from './addresses';
import { HOTEL_SCHEMA, type Plan } from './device';
import type { Host } from './host';
import type { Handlers } from './ipc';
import { hashPin } from './pin';
import { matches } from './schema';
import { callServer } from './server-calls';

async function checkServer(address: string): Promise<ServerCheck> {
  const serverUrl = serverOriginOf(address);
  if (!serverUrl) return { problem: 'bad_address' };
  const reply = await callServer(serverUrl, 'GET /app/settings', undefined);
  if ('problem' in reply) return { problem: reply.problem === 'unreachable' ? 'unreachable' : 'not_foyer' };
  return matches(HOTEL_SCHEMA, reply.data) ? { serverUrl, hotelName: reply.data.name } : { problem: 'not_foyer' };
}

/** Saves nothing until the server has accepted everything. */
async function save({ device, version }: Host, { mode, code, pin, ...setup }: Setup): Promise<SetupProblem | null> {
  const serverUrl = serverOriginOf(setup.serverUrl);
  if (!serverUrl) return 'bad_address';
  const hotel = serverUrl === device.settings.serverUrl ? device.settings.hotel : undefined;
  if (mode !== 'kiosk') {
    device.update({ mode, serverUrl, hotel, enrolment: undefined, pinHash: undefined, pinFailures: undefined });
    return null;
  }
  if (!code || !pin) return 'wrong_code';
  const reply = await callServer(serverUrl, 'POST /kiosk/enrol', { code, version });
  if ('problem' in reply) {
    return reply.problem === 'unreachable' || reply.problem === 'rate_limited' ? reply.problem : 'wrong_code';
  }
  const enrolment = { serverUrl, name: reply.data.name, token: reply.data.token };
  device.update({ mode, serverUrl, hotel, enrolment, pinHash: hashPin(pin), pinFailures: undefined });
  return null;
}

export function setupHandlers(host: Host, plan: Plan): Handlers {
  async function finish(setup: Setup): Promise<SetupProblem | null> {
    const problem = await save(host, setup);
    if (problem) return problem;
    host.log('set-up', { mode: setup.mode });
    host.reopen({ wantsSetup: false, mode: undefined, serverUrl: undefined });
    return null;
  }

  if (plan.stage === 'setup') {
    return {
      'setup:check': checkServer,
      'setup:finish': finish,
      'setup:cancel': () => host.reopen({ wantsSetup: false }),
    };
  }
  // Anyone may be standing at a kiosk that waits for its code, so its mode and its server stay as they are.
  if (plan.stage !== 'enrol') return {};
  return { 'setup:finish': (setup) => finish({ ...setup, mode: plan.mode, serverUrl: plan.serverUrl }) };
}
