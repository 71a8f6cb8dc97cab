// Linux's `.desktop` files, which start the app with the computer and from a link.

/** An argument is unescaped twice: once as a text, and then as a command. */
function quoted(word: string): string {
  const inCommand = word.replace(/["`$\\]/g, '\\$&');
  return `"${inCommand.replaceAll('\\', '\\\\').replaceAll('%', '%%')}"`;
}

export const execLine = (command: readonly string[]): string => `Exec=${command.map(quoted).join(' ')}`;

export const desktopEntry = (...lines: string[]): string =>
  ['[Desktop Entry]', 'Type=Application', 'Name=Foyer', ...lines, ''].join('\n');
