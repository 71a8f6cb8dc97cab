import './node-version.cjs';
import { setFlagsFromString } from 'node:v8';

// Left alone, V8 lets garbage grow to several times the 30 MB that a server really holds. The flags come before
// the other modules, since the heap would grow while those load.
function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=15');
}

if (process.argv.includes('serve')) {
  keepHeapSmall();
  // Starting a thread, such as SQLite's writer, puts the growth factor back to 2 for the whole process.
  process.on('worker', (thread) => thread.once('online', keepHeapSmall));
}
await import('./main');
