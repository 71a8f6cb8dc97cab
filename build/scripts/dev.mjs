// Pages reload in place; the main process and the server restart when their code changes.
import { spawn } from 'node:child_process';
import { startDemoServer } from './demo-server.mjs';
import { fetchElectron, sandboxFlags } from './electron.mjs';
import { hasDisplay } from './programs.mjs';
import { binOf, root, serverBundle, setUp } from './setup.mjs';

/** electron.vite.config.ts sends the pages' calls to this port. */
const API_PORT = 4170;

await setUp();
const { context } = await import('esbuild');
const bundler = await context(serverBundle);
await bundler.rebuild();
await bundler.watch();
const url = await startDemoServer(API_PORT, ['--watch', '--watch-preserve-output']);

const electron = hasDisplay() && fetchElectron();
if (electron) {
  const flags = [
    '--watch',
    '--',
    ...sandboxFlags(electron),
    '--mode',
    'desktop',
    '--server',
    url,
    ...process.argv.slice(2),
  ];
  const app = spawn(process.execPath, [binOf('electron-vite'), 'dev', ...flags], { cwd: root, stdio: 'inherit' });
  process.on('exit', () => app.kill());
  app.on('exit', (code) => process.exit(code ?? 0));
} else {
  const [{ resolveConfig }, { createServer }] = await Promise.all([import('electron-vite'), import('vite')]);
  const { config } = await resolveConfig({ root }, 'serve');
  const pages = await (await createServer({ ...config?.renderer, configFile: false })).listen();
  console.log('\nElectron cannot open here. Use a browser, with ?kiosk for the kiosk:');
  pages.printUrls();
}
