import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { onTestFinished } from 'vitest';
import { issue } from './certificates';

const KNOWN_PARAMETERS = ['user', 'database', 'application_name', 'client_encoding'];
const NOTIFICATION = 'A'.charCodeAt(0);

/**
 * Stands before the database at `url` as PgBouncer does: with a certificate of its own, refusing the start-up parameters
 * that it cannot track, and in transaction mode passing no notification on.
 */
export async function startPooler(url: string) {
  const [target, certificate] = [new URL(url), issue('pooler', 'subjectAltName=DNS:localhost,IP:127.0.0.1')];
  const pooler = { url: '', root: certificate.cert, mode: 'session' };

  function relay(client: Socket, startUp: Buffer) {
    const names = startUp
      .subarray(8)
      .toString()
      .split('\0')
      .filter((word, index) => word && index % 2 === 0);
    if (names.some((name) => !KNOWN_PARAMETERS.includes(name))) return void client.destroy();
    const database = connect(Number(target.port), target.hostname).on('error', () => {});
    database.on('close', () => client.end()).write(startUp);
    client.on('close', () => database.destroy()).pipe(database);
    let unread = Buffer.alloc(0);
    database.on('data', (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 5 && unread.length > unread.readUInt32BE(1)) {
        const message = unread.subarray(0, unread.readUInt32BE(1) + 1);
        unread = unread.subarray(message.length);
        if (pooler.mode === 'session' || message[0] !== NOTIFICATION) client.write(message);
      }
    });
  }

  const server = createServer({ noDelay: true }, (plain) =>
    plain.once('data', () => {
      plain.write('S');
      const client = new TLSSocket(plain, { isServer: true, ...certificate }).on('error', () => {});
      client.once('data', (startUp) => relay(client, startUp));
    }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  pooler.url = Object.assign(new URL(url), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href;
  return pooler;
}
