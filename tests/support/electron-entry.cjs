// Starts the built app with a clock that tests can move: its long timers fire only at `advanceTimers(ms)`.
require('./old-node.cjs');

const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = globalThis;
const SHORTEST_MOVED_MS = 6000;
const pending = new Map();
let skippedMs = 0;

globalThis.setTimeout = (callback, ms = 0, ...args) => {
  if (ms < SHORTEST_MOVED_MS) return realSetTimeout(callback, ms, ...args);
  const fire = () => {
    clearTimeout(timer);
    callback(...args);
  };
  // A slow machine must not send a kiosk idle in the middle of a test, so only the test's clock runs these.
  const timer = realSetTimeout(fire, 2 ** 30);
  pending.set(timer, { dueAt: skippedMs + ms, fire });
  return timer;
};

globalThis.clearTimeout = (timer) => {
  pending.delete(timer);
  realClearTimeout(timer);
};

globalThis.advanceTimers = (ms) => {
  const end = skippedMs + ms;
  for (;;) {
    const [next] = [...pending.values()].filter(({ dueAt }) => dueAt <= end).sort((a, b) => a.dueAt - b.dueAt);
    if (!next) break;
    skippedMs = next.dueAt;
    next.fire();
  }
  skippedMs = end;
};

// A test machine has no keyring, and without one the desktop app keeps its tokens in memory.
if (process.env.TEST_KEYRING) {
  const scramble = (bytes) => bytes.map((byte) => byte ^ 0x5a);
  Object.assign(require('electron').safeStorage, {
    isAsyncEncryptionAvailable: async () => true,
    encryptStringAsync: async (text) => scramble(Buffer.from(text)),
    decryptStringAsync: async (bytes) => ({ result: scramble(bytes).toString(), shouldReEncrypt: false }),
  });
}

// Electron 25 has no `clearData`. The real one leaves app:// alone, so its stand-in must clear no more than that.
if (process.versions.electron.startsWith('25.')) {
  require('electron').app.on('session-created', (session) => {
    session.clearData = () => session.clearStorageData({ storages: ['cookies'] });
  });
}

require('../../out/main/index.cjs');
