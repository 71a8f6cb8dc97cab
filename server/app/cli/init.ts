import { constants, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { editorSchema } from '../../hotel/editor-schema';
import { packagePath } from '../../platform/base/package-root';
import { SetupError } from '../../platform/base/setup-error';
import { hotelOption, USUAL_HOTEL_FILE } from './place';

function init({ hotel, schemaOnly }: { hotel: string; schemaOnly?: boolean }): void {
  if (!schemaOnly && existsSync(hotel)) {
    throw new SetupError(`${hotel} exists already, and was left alone. Use --schema-only to renew its schema.`);
  }
  const schemaFile = join(dirname(hotel), 'hotel.schema.json');
  mkdirSync(dirname(hotel), { recursive: true });
  writeFileSync(schemaFile, `${JSON.stringify(editorSchema(), null, 2)}\n`);
  if (schemaOnly) return console.log(`Wrote ${schemaFile}`);
  copyFileSync(packagePath('resources', 'new-hotel.yaml'), hotel, constants.COPYFILE_EXCL);
  console.log(`Wrote ${hotel} and ${schemaFile}. Describe your hotel there, then run foyer check and foyer serve.`);
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a commented hotel file, and its JSON Schema for editors')
    .addOption(hotelOption().default(USUAL_HOTEL_FILE))
    .option('--schema-only', 'write only the schema, as after an upgrade')
    .action(init);
}
