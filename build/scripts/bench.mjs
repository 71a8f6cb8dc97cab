import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { binOf, root, setUp } from './setup.mjs';

const [name, ...args] = process.argv.slice(2);
await setUp();
const script = join(root, 'tests', 'bench', `${name}.ts`);
const options = ['--tsconfig', join(root, 'tests', 'tsconfig.json')];
process.exit(
  spawnSync(process.execPath, [binOf('tsx'), ...options, script, ...args], { stdio: 'inherit' }).status ?? 1,
);
