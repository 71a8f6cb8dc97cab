import { buildApp, buildServer, install } from './setup.mjs';

await install();
await buildServer();
if (process.argv[2] === 'serve') await buildApp();
// In this process, so that signals reach the server itself.
await import(new URL('../../out/server/foyer.js', import.meta.url).href);
