// npm run package -- [--server URL] [--electron-dist FOLDER] [TARGET…]
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { builderSettings } from '../electron-builder.mjs';
import { root, setUp } from './setup.mjs';
import { stageApp } from './stage-app.mjs';

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(`${message}\nUsage: npm run package -- [--server URL] [--electron-dist FOLDER] [TARGET…]`);
  process.exit(2);
}

/** @returns {{ serverUrl?: string, electronDist?: string, electronVersion: string, targets: string[] }} */
function readArguments() {
  const { values, positionals } = parseArgs({
    options: { server: { type: 'string' }, 'electron-dist': { type: 'string' } },
    allowPositionals: true,
  });
  const { server, 'electron-dist': dist } = values;
  if (server !== undefined && !(/^https?:\/\//.test(server) && URL.canParse(server))) {
    throw new Error('--server must be an address such as https://hotel.example.com');
  }
  const electronVersion = dist
    ? readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, '')
    : JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).devDependencies.electron;
  return {
    serverUrl: server && new URL(server).origin,
    electronDist: dist && resolve(dist),
    electronVersion,
    targets: positionals,
  };
}

/** @type {ReturnType<typeof readArguments>} */
let options;
try {
  options = readArguments();
} catch (error) {
  refuse(error instanceof Error ? error.message : String(error));
}

await setUp();
const folders = { appDir: join(root, 'out', 'app'), outDir: join(root, 'dist') };
stageApp(folders.appDir, options.serverUrl);
const { build, Platform } = await import('electron-builder');
await build({
  projectDir: root,
  targets: Platform.current().createTarget(options.targets.length > 0 ? options.targets : null),
  publish: 'never',
  config: builderSettings({ ...folders, ...options }),
});
console.log(`Done: see ${folders.outDir}. To publish, copy its installers and latest*.yml to DATA/downloads.`);
