import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { LINK_SCHEME } from '@contract/hotel-link';
import { APP_ID } from '../electron/packaging';
import { builderSettings } from './electron-builder.mjs';

const settings = builderSettings({ appDir: 'out/app', outDir: 'dist', electronVersion: '45.8.2' });

test("the settings pass electron-builder's own schema", () => {
  const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'));
  const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true });
  ajv.addKeyword({ keyword: 'typeof', validate: (type: string, value: unknown) => typeof value === type });
  ajv.validate(schema, settings);
  expect(ajv.errors).toBeNull();
});

test("the app's notifications go under the id of its Windows shortcut", () => {
  expect(settings.appId).toBe(APP_ID);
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

test("the AppImage's menu entry does not turn the sandbox off", () => {
  expect(settings.appImage?.executableArgs).toEqual([]);
});

test('every installer registers the scheme of the links that the download page makes', () => {
  expect(settings.protocols).toMatchObject({ schemes: [LINK_SCHEME] });
  const script = readFileSync(settings.nsis!.include!, 'utf8');
  expect(script).toContain(['Software', 'Classes', LINK_SCHEME, 'shell', 'open', 'command'].join('\\'));
});
