// npm runs this before it packs the package, and when it installs it from git. Packages are installed by then.
import { buildApp, buildServer } from './setup.mjs';

await buildServer();
await buildApp();
