import { InvalidArgumentError, type Command } from 'commander';
import { SetupError } from '../core/setup-error';
import { startServer } from '../start-server';

interface ServeFlags {
  hotel: string;
  data: string;
  port: number;
  host: string;
  sandbox?: boolean;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  return Number(text);
}

async function serve({ hotel, data, port, host, sandbox = false }: ServeFlags): Promise<void> {
  const server = await startServer({ hotelFile: hotel, dataDir: data, host, port, sandbox, env: process.env }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE' ? new SetupError(`Port ${port} is in use. Choose another with --port.`) : error;
    },
  );
  console.log([`Foyer is serving ${server.ctx.hotel.name.en} at ${server.url}`, ...server.notices].join('\n'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the portal and its API; PostgreSQL is used when DATABASE_URL is set')
    .requiredOption('--hotel <file>', 'the hotel file')
    .requiredOption('--data <dir>', 'the folder for the database')
    .requiredOption('--port <number>', 'the port; 0 picks a free one', parsePort)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--sandbox', 'use local demo providers for calls, payments and mail')
    .action(serve);
}
