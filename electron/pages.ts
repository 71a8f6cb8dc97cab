import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { contentSecurityPolicy } from '@contract/csp';
import { APP_ORIGIN } from '@contract/protocol';

export const APP_SCHEME = 'app';
/** An empty page on another site. Going there ends the process that held the last guest's page. */
export const COVER_URL = `${APP_SCHEME}://cover/`;

/** What it leaves out is forbidden to a page and all its frames: printing, dialogs, popups and downloads. */
export const SANDBOX_POLICY = 'sandbox allow-scripts allow-same-origin allow-forms allow-top-navigation';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};
// The bundle is one flat folder, so no name that matches can lead out of it.
const ASSET = /^\/assets\/\w[\w.-]*$/;

/** Answers `app://foyer`: a file of the bundle, or index.html for a route. */
export async function servePage(
  folder: string,
  url: string,
  servers: readonly string[],
  isLocked = false,
): Promise<Response> {
  const reply = (body: BodyInit | null, extension: string, status = 200): Response =>
    new Response(body, {
      status,
      headers: {
        'content-type': TYPES[extension] ?? 'application/octet-stream',
        'content-security-policy': contentSecurityPolicy(servers) + (isLocked ? `; ${SANDBOX_POLICY}` : ''),
        'x-content-type-options': 'nosniff',
      },
    });
  if (url === COVER_URL) return reply('<!doctype html><title>Foyer</title>', '.html');
  const { pathname } = new URL(url);
  const file = pathname.startsWith('/assets/') ? ASSET.exec(pathname)?.[0] : 'index.html';
  if (!url.startsWith(`${APP_ORIGIN}/`) || !file) return reply(null, '', 404);
  return readFile(join(folder, file)).then(
    (content) => reply(new Uint8Array(content), extname(file)),
    () => reply(null, '', 404),
  );
}
