import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { sum } from '@contract/money';
import { SetupError } from '../../platform/base/setup-error';
import { verifyBackup, type BackupSummary } from '../../platform/db/backup/format';
import { restoreBackup } from '../../platform/db/backup/restore';
import { backupPath, writeBackup } from '../../platform/db/backup/write';
import { openExistingStore, openStore, SQLITE_FILE } from '../../platform/db/open';
import { describeLostSecrets } from '../../services/settings/lost-secrets';
import { readStored } from '../../services/settings/stored';
import { dataOption } from './place';

function contentsOf({ counts, createdAt }: BackupSummary): string {
  const rows = sum(Object.values(counts));
  return `bookings: ${counts.bookings}, accounts: ${counts.users}, rows in all: ${rows}, made at ${createdAt}`;
}

async function backUp(target: string | undefined, { data }: { data: string }): Promise<void> {
  const dated = backupPath(data, 'foyer');
  const isFolder = target && (/[\\/]$/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory());
  const file = isFolder ? join(target, basename(dated)) : (target ?? dated);
  if (resolve(file).startsWith(resolve(data, SQLITE_FILE))) throw new SetupError(`${file} is the database itself.`);
  const store = openExistingStore(data, process.env.DATABASE_URL);
  if (!store)
    throw new SetupError(`There is no database in ${data}. Name its folder with --data, or set DATABASE_URL.`);
  const summary = await writeBackup(store, file).finally(() => store.db.destroy());
  console.log(`Backed up to ${file} (${contentsOf(summary)})`);
}

async function restore(file: string, { data, dryRun }: { data: string; dryRun?: boolean }): Promise<void> {
  if (dryRun) return console.log(`${file} is whole (${contentsOf(await verifyBackup(file))}). Nothing was changed.`);
  const { summary, kept } = await restoreBackup(file, data, process.env.DATABASE_URL);
  console.log(`Restored ${file} into ${process.env.DATABASE_URL ? 'PostgreSQL' : data} (${contentsOf(summary)})`);
  if (kept) console.log(`The database that it replaced is kept in ${kept}`);
  const store = openStore(data, process.env.DATABASE_URL);
  const stored = await readStored(store.db).finally(() => store.db.destroy());
  for (const line of describeLostSecrets(process.env, stored)) console.log(line);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to one file; the server may be running')
    .argument('[target]', 'a file or a folder; by default, backups in the data folder')
    .addOption(dataOption())
    .action(backUp);
  program
    .command('restore')
    .description('check a backup, then replace the database with it; stop the server first')
    .argument('<file>', 'a backup of SQLite or of PostgreSQL')
    .addOption(dataOption())
    .option('--dry-run', 'only check the file')
    .action(restore);
}
