import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { startDemoServer } from './demo-server.mjs';
import { fetchElectron, sandboxFlags } from './electron.mjs';
import { hasDisplay } from './programs.mjs';
import { root, setUp } from './setup.mjs';

const USUAL_PORT = 4170;

/** @returns {Promise<number>} the usual port, or 0 if something else has it */
async function choosePort() {
  const probe = createServer().listen(USUAL_PORT, '127.0.0.1');
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return USUAL_PORT;
  } catch {
    return 0;
  }
}

await setUp();
const url = await startDemoServer(await choosePort());

/**
 * @param {string} reason
 * @returns {void}
 */
function offerBrowser(reason) {
  console.log(`\n${reason} Open the same kiosk in a browser:\n\n  ${url}/?kiosk\n\nCtrl+C stops the server.`);
}

const electron = hasDisplay() ? fetchElectron() : undefined;
if (!hasDisplay()) offerBrowser('There is no display, so Electron cannot open.');
else if (!electron) offerBrowser('The Electron binary could not be downloaded.');
else {
  const flags = [...sandboxFlags(electron), '--demo', '--server', url, ...process.argv.slice(2)];
  console.log(`\nOpening the kiosk. Esc quits. The desk is at ${url}/desk`);
  const app = spawn(electron, [root, ...flags], { stdio: 'inherit' });
  process.on('exit', () => app.kill());
  app.on('error', (error) => offerBrowser(`Electron did not start: ${error.message}.`));
  app.on('exit', (code, signal) =>
    code === 0 ? process.exit(0) : offerBrowser(`Electron stopped with ${code ?? signal}.`),
  );
}
