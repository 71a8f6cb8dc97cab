import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { binOf, root } from './scripts/setup.mjs';

const IMPORTS: [file: string, line: string, fault: string | null][] = [
  ['server/domain/bookings/a.ts', "import '../folios/bill';", null],
  ['server/domain/bookings/b.ts', "import '@contract/money';", null],
  ['server/domain/folios/a.ts', "import '../bookings/store';", 'comes after it'],
  ['server/domain/folios/b.ts', "export type { Booking } from '../bookings/store';", 'comes after it'],
  ['server/platform/db/a.ts', "declare module '../../hotel/context' {}", 'comes after it'],
  ['server/features/chat/a.ts', "import '../orders/store';", 'neighbours'],
  ['server/features/chat/b.ts', "import '../../../src/lib/api';", 'share it through contract'],
  ['server/misc/a.ts', "import '../hotel/context';", 'not listed'],
  ['contract/a.ts', "import '../server/hotel/context';", 'share it through contract'],
  ['src/features/guest/chat/a.ts', "import '@/entities/prices/currency';", null],
  ['src/features/guest/chat/b.ts', "void import('@/features/desk/inbox/names');", 'neighbours'],
  ['src/lib/a.ts', "import '@/components/page';", 'comes after it'],
];

test('the linter fails on an import against the order', () => {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = JSON.parse(readFileSync(join(root, '.oxlintrc.json'), 'utf8'));
  config.jsPlugins = config.jsPlugins.map((plugin) => join(root, plugin));
  writeFileSync(join(folder, '.oxlintrc.json'), JSON.stringify(config));
  for (const [file, line] of IMPORTS) {
    mkdirSync(join(folder, dirname(file)), { recursive: true });
    writeFileSync(join(folder, file), line);
  }

  const { status, stdout } = spawnSync(process.execPath, [binOf('oxlint'), '--format=json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const found = JSON.parse(stdout).diagnostics.map(({ filename, message }) => [filename, message]);
  const expected = IMPORTS.flatMap(([file, , fault]) => (fault ? [[file, expect.stringContaining(fault)]] : []));
  expect(status).toBe(1);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
});

test('a table is written only by the folder that declares it', () => {
  const files = readdirSync(join(root, 'server'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts') && !file.includes('migrations'))
    .map((file) => ({ folder: dirname(file), file, text: readFileSync(join(root, 'server', file), 'utf8') }));
  const owners = new Map<string, string>();
  for (const { folder, text } of files) {
    for (const [, tables] of text.matchAll(/interface Tables \{(.*?)\n {0,2}\}/gs)) {
      for (const [, table] of tables.matchAll(/^ {2,4}(\w+):/gm)) owners.set(table, folder);
    }
  }
  const writes = files.flatMap(({ folder, file, text }) =>
    [...text.matchAll(/(?:insertInto|updateTable|deleteFrom)\('(\w+)/g)].map(([, table]) => ({ folder, file, table })),
  );
  expect(writes.length).toBeGreaterThan(100);
  expect(
    writes.filter(({ folder, table }) => owners.get(table) !== folder).map(({ file, table }) => `${file}: ${table}`),
  ).toEqual([]);
});
