// Runs before everything else, in syntax that any Node reads. Some packages require() ES modules, which older ones refuse.
if (!('require_module' in process.features) || !process.features.require_module) {
  console.error(
    `Foyer cannot run on Node ${process.versions.node}: it needs 22.12 or later, or a Node 20 from 20.19.\n` +
      'Install Node 24 from https://nodejs.org, and run this again.',
  );
  process.exit(1);
}
