import { isDeepStrictEqual } from 'node:util';
import type { AppSettings } from '@contract/api/kiosks';
import type { Stage } from '@contract/bridge';
import type { Instant } from '@contract/dates';
import { MODES, type Mode } from '@contract/protocol';
import type { Flags } from './flags';
import type { Log } from './log';
import { objectOf, TEXT } from './schema';
import { SettingsFile } from './settings-file';

/** What this installation is. It holds nothing about any guest. */
export interface DeviceSettings {
  format: 1;
  mode?: Mode;
  serverUrl?: string;
  /** The token is sent only to the server that issued it. */
  enrolment?: { serverUrl: string; name: string; token: string };
  pinHash?: string;
  pinFailures?: { count: number; lockedUntil: Instant };
  hotel?: AppSettings;
}

const NUMBER = { type: 'number' };
const ORIGIN = { type: 'string', pattern: '^https?://[\\w.:\\[\\]-]+$' };

export const HOTEL_SCHEMA = {
  ...objectOf({
    name: TEXT,
    phone: { type: ['string', 'null'] },
    timezone: TEXT,
    public_url: TEXT,
    origins: { type: 'array', items: ORIGIN },
    idle_seconds: { type: 'number', minimum: 1 },
    restart_at: { type: ['string', 'null'], pattern: '^\\d\\d:\\d\\d$' },
  }),
  // A newer server may say more.
  additionalProperties: true,
};

const SCHEMA = objectOf(
  { format: { const: 1 } },
  {
    mode: { enum: MODES },
    serverUrl: ORIGIN,
    enrolment: objectOf({ serverUrl: ORIGIN, name: TEXT, token: TEXT }),
    pinHash: TEXT,
    pinFailures: objectOf({ count: NUMBER, lockedUntil: NUMBER }),
    hotel: HOTEL_SCHEMA,
  },
);

export class Device {
  constructor(
    public settings: DeviceSettings = { format: 1 },
    private readonly save: (settings: DeviceSettings) => boolean = () => true,
  ) {}

  /** Reads `device.json`, or else its spare copy. With both lost, the mode is unknown, so it is a locked kiosk. */
  static open(folder: string, log: Log): Device {
    const files = ['device', 'device.spare'].map((name) => new SettingsFile<DeviceSettings>(folder, name, SCHEMA, log));
    const save = (settings: DeviceSettings): boolean => files.map((file) => file.write(settings)).every(Boolean);
    const found = files.map((file) => file.found);
    if (found.every((one) => one === 'missing')) return new Device(undefined, save);
    const settings = found.find((one) => typeof one === 'object') ?? { format: 1, mode: 'kiosk' };
    if (found.some((one) => typeof one !== 'object')) save(settings);
    return new Device(settings, save);
  }

  /** Finds out by writing the settings as they are. */
  canSave(): boolean {
    return this.save(this.settings);
  }

  /** A change to `undefined` removes the setting. */
  update(changes: Partial<DeviceSettings>): void {
    const next = JSON.parse(JSON.stringify({ ...this.settings, ...changes })) as DeviceSettings;
    if (isDeepStrictEqual(next, this.settings)) return;
    this.settings = next;
    this.save(next);
  }
}

/** What the window is to show. */
export interface Plan {
  stage: Stage;
  mode: Mode;
  serverUrl: string;
}

/** Flags come before saved settings, and those before the address baked in at packaging. */
export function planFor(settings: DeviceSettings, flags: Flags, bakedServerUrl?: string): Plan {
  const serverUrl = flags.serverUrl ?? settings.serverUrl ?? bakedServerUrl ?? '';
  const mode = flags.mode ?? settings.mode ?? 'desktop';
  if (flags.wantsSetup) return { stage: 'setup', mode, serverUrl };
  // The set-up could turn a kiosk into an ordinary window, so a kiosk that has lost its settings does not offer it.
  if (serverUrl === '') return { stage: settings.mode === 'kiosk' ? 'damaged' : 'setup', mode, serverUrl };
  const needsEnrolment = mode === 'kiosk' && !flags.isDemo && settings.enrolment?.serverUrl !== serverUrl;
  return { stage: needsEnrolment ? 'enrol' : 'ready', mode, serverUrl };
}
