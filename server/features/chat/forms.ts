import { writeFile } from 'node:fs/promises';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { CHAT_FILE_LIMIT_BYTES, FILE_TOO_LARGE, MAX_CHAT_FILES, MEGABYTE, TOO_MANY_FILES } from '@contract/chat';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { unavailable } from '../../platform/http/errors';
import { scratchFile } from '../../platform/http/exchange';
import { uploadOf, type Upload } from './files';
import { requireKey } from './keys';
import type { Sending } from './messages';

const MAX_FIELDS = 20;
const MAX_FIELD_BYTES = 16 * 1024;

const uploads = new WeakMap<FastifyRequest, Upload[]>();

const fileTooLarge = (): Refusal => new Refusal(413, 'file_too_large', FILE_TOO_LARGE, 'files');

/** The options of a call whose form may carry files. */
export const WITH_FILES: RouteShorthandOptions = {
  config: {
    upload: { maxBytes: MAX_CHAT_FILES * CHAT_FILE_LIMIT_BYTES + MEGABYTE, keptIn: 'disk', tooLarge: fileTooLarge },
  },
};

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'FST_REQ_FILE_TOO_LARGE') return fileTooLarge();
  if (code === 'ENOSPC' || code === 'EMFILE') return unavailable('storage_failed');
  if (code === 'FST_FILES_LIMIT') return new Refusal(413, 'too_many_files', TOO_MANY_FILES, 'files');
  return new Refusal(400, 'broken_form', {
    ru: 'body: не удалось прочитать форму multipart',
    en: 'body: the multipart form cannot be read',
  });
}

async function readParts(ctx: Context, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const fields = new Map<string, unknown>();
  const files: Upload[] = [];
  try {
    for await (const part of request.parts()) {
      if (part.type === 'field') {
        fields.set(part.fieldname, part.value);
        continue;
      }
      if (!request.routeOptions.config.upload) {
        part.file.resume();
        continue;
      }
      const key = fields.get('webchat_id');
      if (typeof key === 'string' && key !== '') await requireKey(ctx, key);
      const file = await scratchFile(ctx.dataDir, reply);
      await writeFile(file, part.file);
      if (part.file.truncated) throw fileTooLarge();
      const upload = await uploadOf(part.filename ?? '', file);
      // A browser sends a file input that was left alone as a part with no name and no bytes.
      if (part.filename || upload.size > 0) files.push(upload);
    }
  } catch (error) {
    throw refusalFor(error);
  }
  const empty = files.find(({ size }) => size === 0);
  if (empty) {
    const text = { ru: `Файл «${empty.name}» пуст`, en: `The file "${empty.name}" is empty` };
    throw new Refusal(400, 'empty_file', text, 'files');
  }
  request.body = Object.fromEntries(fields);
  uploads.set(request, files);
}

/** Lets the routes of `scope` take form-encoded and multipart bodies, which are then checked like JSON ones. */
export async function acceptForms(scope: FastifyInstance, ctx: Context): Promise<void> {
  await scope.register(formbody);
  await scope.register(multipart, {
    limits: {
      fileSize: CHAT_FILE_LIMIT_BYTES - 1,
      files: MAX_CHAT_FILES,
      fields: MAX_FIELDS,
      fieldSize: MAX_FIELD_BYTES,
    },
  });
  scope.addHook('preValidation', async (request, reply) => {
    if (request.isMultipart()) await readParts(ctx, request, reply);
  });
  scope.addHook('onRoute', (route) => {
    const consumes = ['application/x-www-form-urlencoded', 'multipart/form-data'];
    if (route.method === 'POST') route.schema = { ...route.schema, consumes };
  });
}

export function sendingOf(request: FastifyRequest, input: { message?: string; client_id?: string }): Sending {
  return {
    // Multipart turns every line break into CR LF.
    text: (input.message ?? '').replaceAll('\r\n', '\n').trim(),
    files: uploads.get(request) ?? [],
    clientId: input.client_id || undefined,
  };
}
