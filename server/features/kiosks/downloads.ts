import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Installer } from '@contract/api/kiosks';
import { DOWNLOADS_PATH } from '@contract/kiosks';
import type { Context } from '../../platform/core/context';
import { noSuchRoute } from '../../platform/http/errors';

const SYSTEMS: Record<string, Installer['system']> = { exe: 'windows', dmg: 'macos', AppImage: 'linux', deb: 'linux' };
const VERSION = /\d+\.\d+\.\d+/;
/** Installers, and what electron-updater reads. Anything else that is left in the folder stays private. */
const OFFERED = /^(\w[\w .+-]*\.(exe|dmg|zip|AppImage|deb)(\.blockmap)?|latest[\w-]*\.yml)$/;

function folderOf(ctx: Context): string {
  return resolve(ctx.dataDir, 'downloads');
}

function isOffered(ctx: Context, file: string): boolean {
  return OFFERED.test(file) && statSync(join(folderOf(ctx), file), { throwIfNoEntry: false })?.isFile() === true;
}

/** Of files whose names differ only in the version, the newest. */
export function listInstallers(ctx: Context): Installer[] {
  const folder = folderOf(ctx);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const newest = new Map<string, Installer>();
  for (const file of files.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    const system = SYSTEMS[file.slice(file.lastIndexOf('.') + 1)];
    if (!system || !isOffered(ctx, file)) continue;
    newest.set(file.replace(VERSION, ''), {
      system,
      file,
      version: VERSION.exec(file)?.[0] ?? null,
      bytes: statSync(join(folder, file)).size,
      url: DOWNLOADS_PATH + encodeURIComponent(file),
    });
  }
  return [...newest.values()];
}

export async function serveDownloads(app: FastifyInstance, ctx: Context): Promise<void> {
  // In a scope of its own, so that its `sendFile` does not meet the one that serves the pages.
  await app.register(async (scope) => {
    await scope.register(fastifyStatic, { root: folderOf(ctx), serve: false, suppressWarning: true });
    scope.get<{ Params: { file: string } }>(`${DOWNLOADS_PATH}:file`, ({ params: { file } }, reply) => {
      if (!isOffered(ctx, file)) throw noSuchRoute();
      return reply.download(file);
    });
  });
}
