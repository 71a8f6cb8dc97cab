import { setFlagsFromString } from 'node:v8';

// Left alone, V8 lets garbage grow to several times the 40 MB that a server really holds. The flags come before
// the other modules, since the heap would grow while those load.
if (process.argv.includes('serve')) {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
await import('./main');
