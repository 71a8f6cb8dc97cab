import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ImportRequest } from '@contract/api/imports';
import { MAX_IMPORT_BYTES } from '@contract/imports';
import { Refusal } from '../../platform/base/refusal';
import { turns } from '../../platform/base/turns';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { presentPreview } from './present';
import { BadFile } from './report';
import { carryOutImport, countsOf, type ImportTerms, rehearseImport } from './run';

/** Some thousands of rows. */
const LARGE_FILE_BYTES = 500_000;

/** A large file leaves tens of megabytes, which V8 would still hold when the next import or a backup needs its own. */
function collectGarbage({ headers }: FastifyRequest, reply: FastifyReply, done: () => void): void {
  // Only after a success: anyone can get a refusal, and must not be able to pause the server with it.
  if (reply.statusCode === 200 && Number(headers['content-length']) > LARGE_FILE_BYTES) {
    setFlagsFromString('--expose-gc');
    setImmediate(() => void runInNewContext('gc()'));
  }
  done();
}

/** Base64 is a third longer, and the choices come with it. */
const ROOM_FOR_A_FILE = { bodyLimit: 1.5 * MAX_IMPORT_BYTES, onResponse: collectGarbage };

function partsOf({ file, choices, update, cancel_missing, allow_overbooking }: ImportRequest): [Buffer, ImportTerms] {
  return [
    Buffer.from(file, 'base64'),
    { choices, update, cancelMissing: cancel_missing, allowOverbooking: allow_overbooking },
  ];
}

function refuse(error: unknown): never {
  throw error instanceof BadFile
    ? new Refusal(error.code === 'bad_file' ? 400 : 409, error.code, error.text, 'file')
    : error;
}

/** The file comes with each call and is never kept: it is full of guests' details, and any process may answer. */
export function serveImports(api: Api, ctx: Context): void {
  // Each holds its whole file in memory, and the page asks for a new one at every answer.
  const oneAtATime = turns(1);
  api.serve(
    'POST /desk/import/preview',
    'import',
    async ({ input, language }) =>
      presentPreview(await oneAtATime(() => rehearseImport(ctx, ...partsOf(input))).catch(refuse), language),
    ROOM_FOR_A_FILE,
  );
  api.serve(
    'POST /desk/import',
    'import',
    async ({ input, caller: { actor } }) => {
      const [file, terms] = partsOf(input);
      const order = { ...terms, actor, remembered: input.choices ?? {}, seen: input.fingerprint };
      return countsOf((await carryOutImport(ctx, file, order).catch(refuse)).steps);
    },
    ROOM_FOR_A_FILE,
  );
}
