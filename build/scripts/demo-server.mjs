import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { root } from './setup.mjs';

const SERVER = 'out/server/foyer.js';

/**
 * Starts the demo hotel with the sandbox providers, and resolves once it listens. It ends with this process.
 * @param {number} port 0 picks a free one
 * @param {string[]} nodeFlags
 * @returns {Promise<string>} the server's address
 */
export function startDemoServer(port, nodeFlags = []) {
  const demo = ['--hotel', 'resources/demo/hotel.yaml', '--data', 'data/demo', '--sandbox', '--demo-guests'];
  // The demo must never open a hotel's real database.
  const { DATABASE_URL: _unused, ...env } = process.env;
  const server = spawn(process.execPath, [...nodeFlags, SERVER, 'serve', ...demo, '--port', String(port)], {
    cwd: root,
    env: { LOG_LEVEL: 'warn', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
  server.on('exit', (code) => process.exit(code ?? 1));
  return new Promise((resolve) => {
    createInterface({ input: server.stdout }).on('line', (line) => {
      console.log(line);
      const address = /^Foyer is serving .* at (\S+)$/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
}
