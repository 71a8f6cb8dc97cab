import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from '../../build/scripts/programs.mjs';

export const hasOpenSsl = findOnPath('openssl') !== undefined;
export const AUTHORITY = 'basicConstraints=critical,CA:TRUE';
export const THIS_MACHINE = 'subjectAltName=IP:127.0.0.1';

export interface Issued {
  key: string;
  cert: string;
}

/** Makes a certificate with openssl's `extensions`. With no `by` it signs itself. */
export function issue(name: string, extensions: string, by?: Issued, days = 2): Issued {
  const cwd = mkdtempSync(join(tmpdir(), 'foyer-certificate-'));
  const openssl = (words: string) => execFileSync('openssl', words.split(' '), { cwd, stdio: 'pipe' }).toString();
  try {
    writeFileSync(join(cwd, 'extensions'), extensions);
    if (by) writeFileSync(join(cwd, 'issuer'), by.cert + by.key);
    openssl('ecparam -name prime256v1 -genkey -noout -out key');
    openssl(`req -new -key key -subj /CN=${name} -out request`);
    const signer = by ? '-CA issuer -set_serial 2' : '-signkey key';
    const cert = openssl(`x509 -req -in request -sha256 -days ${days} -extfile extensions ${signer}`);
    return { cert, key: readFileSync(join(cwd, 'key'), 'utf8') };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** A site on this machine, which shows its certificate and then `chain`. */
export async function secureSite({ key, cert }: Issued, chain: Issued[] = [], page = '<title>Bank</title>') {
  const server = createServer({ key, cert: cert + chain.map((one) => one.cert).join('') }, (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(page),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}
