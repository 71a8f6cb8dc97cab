import { SetupError } from '../base/setup-error';

/** The ways in which a database fails that are no fault of the request or of the program. */
export type DatabaseFailure = 'database_away' | 'storage_failed';

const UNTRUSTED_CODE = /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|CERT_ALTNAME_INVALID/;
const HOW_TO_TRUST =
  "In DATABASE_URL, name your host's root certificate with &sslrootcert=/path/root.crt, " +
  'or use sslmode=no-verify to encrypt without checking';

/** The pool could not connect. It has its own class, since a provider's refused connection has the same error code. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(UNTRUSTED_CODE.test(code ?? '') ? `${message}. ${HOW_TO_TRUST}` : message || code, { cause });
  }
}

// PostgreSQL: 08 is a broken connection, 57P a shutdown, 25006 a standby, 53100 a full disk, 58030 an I/O error.
const AWAY_CODE = /^(08\w{3}|57P0\d|25006|25P03|SQLITE_BUSY\w*)$/;
const AWAY_MESSAGE =
  /^(Connection terminated|Client has encountered a connection error|(read|write) E(CONNRESET|PIPE|TIMEDOUT))/;
const STORAGE_CODE = /^(53100|58030|SQLITE_(FULL|IOERR|READONLY|CORRUPT)\w*|ENOSPC|EFBIG|EDQUOT)$/;

export function failureOf(error: unknown): DatabaseFailure | null {
  if (!(error instanceof Error)) return null;
  const code = 'code' in error ? String(error.code) : '';
  if (STORAGE_CODE.test(code)) return 'storage_failed';
  return error instanceof DatabaseAway || AWAY_CODE.test(code) || AWAY_MESSAGE.test(error.message)
    ? 'database_away'
    : null;
}

/** Words a failure for whoever ran a command. Any other error is returned as it is. */
export function explainFailure(error: unknown): unknown {
  const failure = failureOf(error);
  if (!failure) return error;
  const problem = failure === 'database_away' ? 'The database is not answering' : 'The disk is full or failing';
  return new SetupError(`${problem}: ${(error as Error).message}`);
}
