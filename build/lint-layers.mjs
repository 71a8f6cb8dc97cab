// The linter's rule that holds imports to the order in layers.mjs.
import { statSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';

import { LAYERS } from './layers.mjs';

/** @typedef {{ type: string, value?: unknown }} Literal */
/** @typedef {{ filename: string, cwd: string, report: (problem: { node: Literal, message: string }) => void }} Context */

const PLACES = Object.entries(LAYERS).flatMap(([program, folders]) =>
  folders.map((pattern, rank) => ({ program, rank, pattern: new RegExp(`^${pattern.replaceAll('*', '[^/]+')}$`) })),
);

/**
 * @param {string} from the importing file's folder, from the project's root
 * @param {string} to the imported file's
 * @returns {string | undefined} what is wrong with the import
 */
function faultOf(from, to) {
  const [source, target] = [from, to].map((folder) => PLACES.find(({ pattern }) => pattern.test(folder)));
  if (!source) return `${from} is not listed in build/layers.mjs.`;
  if (from === to || !target || (target.program === 'contract' && source.program !== 'contract')) return undefined;
  if (source.program !== target.program)
    return `${source.program} may not import ${target.program}: share it through contract/.`;
  if (source === target) return `${from} and ${to} are neighbours: move what they share to a lower layer.`;
  return target.rank < source.rank
    ? undefined
    : `${from} may not import ${to}, which comes after it in build/layers.mjs.`;
}

/**
 * @param {Context} context
 * @returns {Record<string, (node: { source?: Literal | null, id?: Literal }) => void>}
 */
function create(context) {
  const from = relative(context.cwd, dirname(context.filename)).replaceAll(sep, '/');

  /** @param {{ source?: Literal | null, id?: Literal }} node */
  function check({ source, id }) {
    const node = source ?? id;
    if (typeof node?.value !== 'string' || !/^(\.|@\/)/.test(node.value)) return;
    const path = node.value.startsWith('@/') ? `src/${node.value.slice(2)}` : posix.join(from, node.value);
    const isFolder = statSync(resolve(context.cwd, path), { throwIfNoEntry: false })?.isDirectory();
    const message = faultOf(from, isFolder ? path : posix.dirname(path));
    if (message) context.report({ node, message });
  }

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
    TSModuleDeclaration: check,
  };
}

export default { meta: { name: 'foyer' }, rules: { layers: { create } } };
