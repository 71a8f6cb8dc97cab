// npm run bench -- [FILE] [--only server|app]: each figure beside its baseline from the same run.
import { parseArgs } from 'node:util';
import { printMachine, userPath } from './harness';
import { measureApp } from './speed/app';
import { measureServer } from './speed/server';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const [file] = positionals;
printMachine();
if (values.only !== 'app') await measureServer(file && userPath(file));
if (values.only !== 'server') await measureApp();
