import { Command } from 'commander';
import manifest from '../../package.json';
import { SetupError } from '../core/setup-error';
import { addServeCommand } from './serve';
import { addStaffCommands } from './staff';

const program = new Command('foyer').description("The server of a hotel's guest portal").version(manifest.version);
addServeCommand(program);
addStaffCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
