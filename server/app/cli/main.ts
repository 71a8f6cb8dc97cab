import { Command } from 'commander';
import manifest from '../../../package.json';
import { SetupError } from '../../platform/base/setup-error';
import { explainFailure } from '../../platform/db/failures';
import { addBackupCommands } from './backup';
import { addCheckCommand } from './check';
import { addInitCommand } from './init';
import { addServeCommand } from './serve';
import { addSettingsCommands } from './settings';
import { addStaffCommands } from './staff';
import { addTransferCommands } from './transfer';

const program = new Command('foyer').description("The server of a hotel's guest portal").version(manifest.version);
addInitCommand(program);
addCheckCommand(program);
addServeCommand(program);
addTransferCommands(program);
addSettingsCommands(program);
addBackupCommands(program);
addStaffCommands(program);

try {
  await program.parseAsync();
} catch (caught) {
  const error = explainFailure(caught);
  // The user must fix a file that cannot be read or written, and a stack trace would only bury its name.
  const isUsers = error instanceof SetupError || (error instanceof Error && 'syscall' in error);
  console.error(isUsers ? error.message : error);
  process.exitCode = 1;
}
