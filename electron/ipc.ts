import { PIN_PATTERN, PROVIDER_KEYS, STAFF_ACTIONS, type BridgeEvents, type BridgeRequests } from '@contract/bridge';
import { IDLE_PACES } from '@contract/idle';
import { MODES } from '@contract/protocol';
import { STORAGE_KEYS } from '@contract/storage';
import { isOwnPage } from './addresses';
import { matches, objectOf } from './schema';

type Channel = keyof BridgeRequests;

/** A channel with no handler is closed in the present mode or stage. */
export type Handlers = {
  [Name in Channel]?: (
    input: BridgeRequests[Name]['input'],
  ) => BridgeRequests[Name]['output'] | Promise<BridgeRequests[Name]['output']>;
};

export type Tell = <Name extends keyof BridgeEvents>(name: Name, value: BridgeEvents[Name]) => void;

export interface Sender {
  isMainFrameOfWindow: boolean;
  url: string;
}

const NOTHING = { type: 'null' };
const ADDRESS = { type: 'string', maxLength: 4096 };
const PIN = { type: 'string', pattern: PIN_PATTERN };

const INPUTS: Record<Channel, object> = {
  boot: NOTHING,
  'storage:set': objectOf({ key: { enum: STORAGE_KEYS }, value: { type: ['string', 'null'], maxLength: 1024 } }),
  'account:known': objectOf({ token: { type: 'string', maxLength: 1024 }, isStaff: { type: 'boolean' } }),
  'desk:locked': { type: 'boolean' },
  'idle:touch': NOTHING,
  'idle:pace': { enum: IDLE_PACES },
  'idle:unhurried': { type: 'boolean' },
  'idle:resume': NOTHING,
  'visit:end': NOTHING,
  'link:open': ADDRESS,
  'hotel:invitation': NOTHING,
  'hotel:look-up': ADDRESS,
  'hotel:take': ADDRESS,
  'hotel:decline': NOTHING,
  'update:install': NOTHING,
  'window:count': { type: 'integer', minimum: 0 },
  'window:come-forward': NOTHING,
  'provider:open': objectOf({
    url: ADDRESS,
    returnPaths: { type: 'array', maxItems: 10, items: { type: 'string', pattern: '^/', maxLength: 200 } },
  }),
  'provider:type': { type: 'string', minLength: 1, maxLength: 20 },
  'provider:press': { enum: PROVIDER_KEYS },
  'provider:cancel': NOTHING,
  'setup:check': ADDRESS,
  'setup:finish': objectOf(
    { serverUrl: ADDRESS, mode: { enum: MODES } },
    { code: { type: 'string', maxLength: 20 }, pin: PIN },
  ),
  'setup:cancel': NOTHING,
  'staff:unlock': PIN,
  'staff:set-pin': PIN,
  'staff:act': { enum: STAFF_ACTIONS },
  'machine:state': NOTHING,
  'machine:autostart': { type: 'boolean' },
  'machine:try-display': { type: 'number' },
  'machine:keep-display': NOTHING,
  'machine:test-server': NOTHING,
};

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(INPUTS, name);
}

/** Runs a page's request, once its sender, its channel and its input have passed. */
export function dispatch(handlers: Handlers, sender: Sender, [channel, input, ...extra]: unknown[]): unknown {
  if (!sender.isMainFrameOfWindow || !isOwnPage(sender.url)) throw new Error("Only Foyer's own page may ask");
  if (!isChannel(channel)) throw new Error('There is no such channel');
  if (extra.length > 0 || !matches(INPUTS[channel], input)) throw new Error(`${channel} was given a wrong input`);
  const handler = handlers[channel] as ((checked: unknown) => unknown) | undefined;
  if (!handler) throw new Error(`${channel} is not available now`);
  return handler(input);
}
