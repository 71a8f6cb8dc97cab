// Node 18, inside the Electron 25 that may stand in for the pinned one, can spin for ever at exit when a
// finalizer is still due. Only `fetch` registers any, and it does without them.
if (process.versions.node.startsWith('18.')) {
  globalThis.FinalizationRegistry = class {
    register() {}
    unregister() {}
  };
}
