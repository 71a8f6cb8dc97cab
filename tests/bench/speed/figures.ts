export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Runs the contenders in turn, round after round, so that a busy moment falls on all of them. Gives each one's median. */
export async function inTurns(rounds: number, ...contenders: (() => Promise<number>)[]) {
  const results = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, run] of contenders.entries()) results[index]!.push(await run());
  }
  return results.map(median);
}

export const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

export function report(what: string, figure: string, goal: string, isMet: boolean) {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${what}: ${figure} (goal: ${goal})`);
}

export function reportRatio(what: string, [figure, baseline]: (number | undefined)[], unit: string, most: number) {
  const ratio = figure! / baseline!;
  report(
    what,
    `${rounded(figure!)} against ${rounded(baseline!)} ${unit}, ${ratio.toFixed(2)} times`,
    `at most ${most}`,
    ratio <= most,
  );
}
