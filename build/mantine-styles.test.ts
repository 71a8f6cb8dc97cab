import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { mantineClassesIn } from './mantine-styles';

const firstClassOf = (component: string) =>
  /m_\w+/.exec(readFileSync(`node_modules/@mantine/core/styles/${component}.css`, 'utf8'))![0];

test("an imported component keeps its styles and its parts', even those from another package", () => {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-styles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.tsx'), "import {\n  Modal as Dialog,\n  type TableProps,\n} from '@mantine/core';");
  writeFileSync(join(folder, 'b.ts'), "import { Dropzone } from '@mantine/dropzone';");
  const classes = mantineClassesIn(folder);
  const kept = ['Modal', 'Overlay', 'LoadingOverlay', 'Table', 'Slider'].filter((name) =>
    classes.has(firstClassOf(name)),
  );
  expect(kept).toEqual(['Modal', 'Overlay', 'LoadingOverlay']);
});
