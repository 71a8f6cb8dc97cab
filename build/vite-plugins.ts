import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { _, Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import { forms } from '../contract/api/index';
import { formats } from '../contract/formats';

export const aliases = { '@contract': resolve('contract'), '@': resolve('src') };

const VALIDATOR_PREFIX = 'virtual:form/';

/**
 * Makes `virtual:form/<name>` a module whose default export checks the contract's form of that name.
 * The pages' CSP forbids eval, so ajv cannot compile at run time.
 */
export function formValidators(): Plugin {
  return {
    name: 'form-validators',
    resolveId: (id) => (id.startsWith(VALIDATOR_PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${VALIDATOR_PREFIX}`)) return null;
      const name = id.slice(VALIDATOR_PREFIX.length + 1);
      const schema = (forms as Record<string, object | undefined>)[name];
      if (!schema) throw new Error(`contract/api has no form named ${name}`);
      const code = { source: true, esm: true, formats: _`knownFormats` };
      const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, messages: false, verbose: true, formats, code });
      const source = standalone(ajv, ajv.compile(schema)).replaceAll(
        'require("ajv/dist/runtime/ucs2length").default',
        '((text) => [...text].length)',
      );
      return `import { formats as knownFormats } from '@contract/formats';\n${source}`;
    },
  };
}

/**
 * Writes a gzipped twin of each script and style sheet, which the server sends to browsers.
 * Brotli is a sixth smaller but slow to make, so only the files named by `urgent` get that too.
 */
export function precompress(urgent: RegExp): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const assets = join(dir, 'assets');
      for (const name of readdirSync(assets).filter((file) => /\.(js|css|svg)$/.test(file))) {
        const content = readFileSync(join(assets, name));
        writeFileSync(join(assets, `${name}.gz`), gzipSync(content));
        if (urgent.test(name)) writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
      }
    },
  };
}
