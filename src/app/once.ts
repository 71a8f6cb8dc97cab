/** For a page that is drawn ahead: React's `use` needs the same promise each time, and a second `import()` costs a task. */
export function once<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  return () => (loading ??= load());
}
