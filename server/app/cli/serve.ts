import { type Command, InvalidArgumentError, Option } from 'commander';
import { SetupError } from '../../platform/base/setup-error';
import { steadyClock } from '../../platform/core/steady-clock';
import { startServer } from '../start-server';
import { dataOption, encodingOption, hotelOption, type Place } from './place';

interface ServeFlags extends Place {
  port: number;
  host: string;
  demoGuests?: boolean;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  return Number(text);
}

function explainListening(error: NodeJS.ErrnoException, { host, port }: ServeFlags): Error {
  if (error.code === 'EADDRINUSE') return new SetupError(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') return error;
  return new SetupError(`Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
}

async function serve(flags: ServeFlags): Promise<void> {
  const { hotel, encoding, data, port, host, demoGuests, sandbox = false } = flags;
  if (demoGuests && !sandbox)
    throw new SetupError('--demo-guests needs --sandbox: a live hotel gets no made-up guests.');
  const server = await startServer({
    hotelFile: hotel,
    hotelEncoding: encoding,
    dataDir: data,
    host,
    port,
    sandbox,
    demoGuests,
    env: process.env,
    now: steadyClock(),
  }).catch((error: NodeJS.ErrnoException) => Promise.reject(explainListening(error, flags)));
  let stopping: Promise<void> | undefined;
  // Ctrl+C under npm arrives twice, and the second must not cut the first short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= server.stop()));
  const name = server.ctx.hotelRevision > 0 ? server.ctx.hotel.name.en : 'a new hotel';
  console.log([`Foyer is serving ${name} at ${server.url}`, ...server.notices].join('\n'));
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the portal and its API; PostgreSQL is used when DATABASE_URL is set')
    .addOption(hotelOption())
    .addOption(dataOption())
    .addOption(encodingOption('the hotel file and the legal texts'))
    .addOption(new Option('--port <number>', 'the port; 0 picks a free one').argParser(parsePort).default(8080))
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--sandbox', 'use local demo providers for calls, payments and mail')
    .option('--demo-guests', 'with --sandbox, keep the hotel full of made-up guests')
    .action(serve);
}
