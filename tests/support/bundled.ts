import { build } from 'esbuild';
import { serverBundle } from '../../build/scripts/setup.mjs';
import { packagePath } from '../../server/platform/base/package-root';

const PROGRAMS = ['doomed-server', 'doomed-migration'] as const;
const outdir = packagePath('out', 'test-programs', process.env.VITEST_POOL_ID!);
let built: Promise<unknown> | undefined;

/** The path of a program that tests start again and again. As a bundle it starts many times sooner than from source. */
export async function bundled(program: (typeof PROGRAMS)[number]) {
  const entryPoints = [
    ...(serverBundle.entryPoints as string[]),
    ...PROGRAMS.map((name) => `tests/support/${name}.ts`),
  ];
  await (built ??= build({ ...serverBundle, entryPoints, entryNames: '[name]', chunkNames: '[name]-[hash]', outdir }));
  return `${outdir}/${program}.js`;
}
