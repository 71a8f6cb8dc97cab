import type { Command } from 'commander';
import { CLOCK } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { SetupError } from '../../platform/base/setup-error';
import { copySettingsFrom } from '../../services/settings/copy';
import { exportSettings } from '../../services/settings/export';
import { dataOption, hasDatabase, USUAL_HOTEL_FILE, withHotel } from './place';

async function write(file: string, { data, force = false }: { data: string; force?: boolean }): Promise<void> {
  if (!(await hasDatabase({ data }))) throw new SetupError(`There is no database in ${data}. Check --data.`);
  const count = await withHotel({ data, mayBeBlank: true }, ({ db }) => exportSettings(db, file, force));
  console.log(`Wrote ${file}, with pictures and texts: ${count}. It holds no keys, and no feed's address.`);
}

async function copy(backup: string, { data }: { data: string }): Promise<void> {
  await withHotel({ data, mayBeBlank: true }, async (ctx) => {
    await copySettingsFrom(ctx, CLOCK, backup).catch((error: unknown) =>
      Promise.reject(error instanceof Refusal ? new SetupError(`${backup}: ${error.message}.`) : error),
    );
    console.log(`Copied the settings and pictures of ${ctx.hotel.name.en}, and nothing else.`);
  });
}

export function addSettingsCommands(program: Command): void {
  const settings = program.command('settings').description("write out the hotel's settings, or take them from a trial");
  settings
    .command('export')
    .description('write the settings as a hotel file, with its pictures and texts beside it')
    .argument('[file]', 'the hotel file to write', USUAL_HOTEL_FILE)
    .addOption(dataOption())
    .option('--force', 'replace files that exist')
    .action(write);
  settings
    .command('copy')
    .description("take the settings, pictures and texts from a trial's backup, and nothing else of it")
    .argument('<backup>', 'a backup of the trial')
    .addOption(dataOption())
    .action(copy);
}
