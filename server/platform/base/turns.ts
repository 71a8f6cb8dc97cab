type InTurn = <Result>(work: () => Promise<Result>, weight?: number) => Promise<Result>;

/** Runs work side by side while its weights fit within `limit`. The rest waits, in the order in which it came. */
export function turns(limit: number): InTurn {
  const waiting: { weight: number; start: () => void }[] = [];
  let running = 0;

  function startWhatFits(): void {
    for (let next = waiting[0]; next && (running === 0 || running + next.weight <= limit); next = waiting[0]) {
      running += next.weight;
      waiting.shift();
      next.start();
    }
  }

  return async (work, weight = 1) => {
    await new Promise<void>((start) => {
      waiting.push({ weight, start });
      startWhatFits();
    });
    try {
      return await work();
    } finally {
      running -= weight;
      startWhatFits();
    }
  };
}

/** Runs work with the same key one at a time, in order. Work with different keys runs side by side. */
export function turnsByKey(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const lastOf = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const done = (lastOf.get(key) ?? Promise.resolve()).then(work, work);
    lastOf.set(key, done);
    return done.finally(() => lastOf.get(key) === done && lastOf.delete(key));
  };
}
