import type pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;
/** A process that freezes inside a transaction loses its locks after this long. */
const IDLE_TRANSACTION_MS = 120_000;

/** pg 8 checks the certificate in these modes and pg 9 will not. A hotel that relies on the check must keep it. */
function withCheckedCertificate(url: string): string {
  return /[?&]uselibpqcompat=/.test(url) ? url : url.replace(/([?&]sslmode=)(require|prefer)(?=&|$)/, '$1verify-full');
}

export function connectionOptions(url: string): pg.PoolConfig {
  return {
    connectionString: withCheckedCertificate(url),
    application_name: 'foyer',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // PgBouncer refuses a connection that has this among its start-up parameters.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect: (client) => client.query(`set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`),
  };
}
