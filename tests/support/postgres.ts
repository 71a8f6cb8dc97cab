import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../build/scripts/programs.mjs';
import { freePort } from './free-port';

/** Starts a PostgreSQL of its own on loopback. Unless `durable`, it skips flushing to disk, for speed. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'foyer-pg-'));
  const data = join(folder, 'data');
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) chmodSync(folder, 0o777);
  const run = (program: string, ...args: string[]) => {
    const [command, ...rest] = [...(asRoot ? ['runuser', '-u', 'postgres', '--'] : []), join(bin, program), ...args];
    execFileSync(command!, rest, { cwd: folder, stdio: 'ignore' });
  };
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=400 -c fsync=${durable ? 'on' : 'off'}`;
  const start = () => run('pg_ctl', '-D', data, '-w', '-l', join(folder, 'log'), '-o', settings, 'start');
  const crash = () => run('pg_ctl', '-D', data, '-w', '-m', 'immediate', 'stop');
  run('initdb', '-D', data, '-U', 'foyer', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  start();
  return {
    url: `postgres://foyer@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** An empty database on the server at `serverUrl`. */
export async function createDatabase(serverUrl = process.env.TEST_POSTGRES_URL!, template = 'template1') {
  const name = `foyer_${randomBytes(8).toString('hex')}`;
  const run = async (statement: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`create database ${name} template ${template} strategy wal_log`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}
