// Node 18, inside the Electron 25 that may stand in for the pinned one, can spin for ever at exit when a
// finalizer is still due. These are the two things that register any, and the app does without them.
if (process.versions.node.startsWith('18.')) {
  globalThis.FinalizationRegistry = class {
    register() {}
    unregister() {}
  };
  const { setTimeout } = require('node:timers');
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms).unref();
    return controller.signal;
  };
}
