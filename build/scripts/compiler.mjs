// better-sqlite3 downloads a ready build for some versions of Node, and is compiled for the others.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The Node versions for which better-sqlite3 publishes a ready build. Check them again when the package is upgraded. */
const PREBUILT_FOR = [22, 24, 25, 26];

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const HOW_TO_INSTALL = {
  linux: 'on Debian or Ubuntu: sudo apt install python3 make g++',
  darwin: 'run: xcode-select --install',
  win32: 'run the installer of Node again, and tick "Automatically install the necessary tools"',
};

export const isSqlitePrebuilt = PREBUILT_FOR.includes(parseInt(process.versions.node, 10));

/**
 * A Mac has a file of each name even without the tools, so they are run and not just looked for.
 * @param {(string | undefined)[]} commands
 * @returns {boolean}
 */
function anyRuns(...commands) {
  return commands.some((command) => command && spawnSync(command, ['--version'], { stdio: 'ignore' }).status === 0);
}

/** @returns {string | undefined} what this machine lacks for compiling, and how to get it */
export function missingCompiler() {
  const { env, platform } = process;
  const visualStudio = join(env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio', 'Installer', 'vswhere.exe');
  const tools = {
    Python: anyRuns(env.npm_config_python, env.PYTHON, 'python3', 'python', 'py'),
    ...(platform === 'win32'
      ? { "Visual Studio's C++ tools": existsSync(visualStudio) }
      : { make: anyRuns(env.MAKE, 'make', 'gmake'), 'a C++ compiler': anyRuns(env.CXX, 'g++', 'c++') }),
  };
  const missing = Object.entries(tools).flatMap(([name, isThere]) => (isThere ? [] : [name]));
  if (missing.length === 0) return undefined;
  const how = HOW_TO_INSTALL[platform];
  return `this machine lacks ${new Intl.ListFormat('en-GB').format(missing)}${how ? ` (${how})` : ''}`;
}
