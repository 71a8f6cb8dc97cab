import { parseArgs } from 'node:util';
import { SECOND_MS } from '@contract/dates';
import { MODES, type Mode } from '@contract/protocol';
import { serverOriginOf } from './addresses';

export interface Flags {
  mode?: Mode;
  serverUrl?: string;
  /** A kiosk that needs no set-up and no enrolment, keeps no settings, and quits on Esc. */
  isDemo: boolean;
  /** Asks the first-run questions again. */
  wantsSetup: boolean;
  /** Something else starts the app again when it exits. */
  isSupervised: boolean;
  idleMs?: number;
  countdownMs?: number;
}

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;
const DEMO_SERVER = 'http://127.0.0.1:4170';

function read<Value>(
  name: string,
  given: unknown,
  expected: string,
  parse: (text: string) => Value | null | undefined,
): Value | undefined {
  if (given === undefined) return undefined;
  const value = typeof given === 'string' ? parse(given) : undefined;
  if (value == null) throw new Error(`--${name} must be ${expected}`);
  return value;
}

function secondsToMs(text: string): number | null {
  const seconds = Number(text);
  return seconds > 0 && seconds <= 3600 ? seconds * SECOND_MS : null;
}

/** Unknown flags pass, since Chromium reads the same command line. */
export function parseFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      mode: TEXT,
      server: TEXT,
      demo: SWITCH,
      setup: SWITCH,
      supervised: SWITCH,
      'idle-seconds': TEXT,
      'countdown-seconds': TEXT,
    },
  });
  const isDemo = values.demo === true;
  const mode = read('mode', values.mode, `one of ${MODES.join(', ')}`, (text) => MODES.find((one) => one === text));
  const serverUrl = read('server', values.server, 'an address such as https://hotel.example.com', serverOriginOf);
  const seconds = 'a number of seconds, at most 3600';
  return {
    mode: mode ?? (isDemo ? 'kiosk' : undefined),
    serverUrl: serverUrl ?? (isDemo ? DEMO_SERVER : undefined),
    isDemo,
    wantsSetup: values.setup === true,
    isSupervised: values.supervised === true,
    idleMs: read('idle-seconds', values['idle-seconds'], seconds, secondsToMs),
    countdownMs: read('countdown-seconds', values['countdown-seconds'], seconds, secondsToMs),
  };
}
