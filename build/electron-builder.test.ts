import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { builderSettings } from './electron-builder.mjs';

const settings = builderSettings({ appDir: 'out/app', outDir: 'dist', electronVersion: '45.8.2' });

test("the settings pass electron-builder's own schema", () => {
  const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'));
  const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true });
  ajv.addKeyword({ keyword: 'typeof', validate: (type: string, value: unknown) => typeof value === type });
  ajv.validate(schema, settings);
  expect(ajv.errors).toBeNull();
});

test('a packaged app cannot be run as Node or inspected', () => {
  expect(settings.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
  });
});
