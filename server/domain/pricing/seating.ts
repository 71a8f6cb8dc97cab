/** Whether every party can have a room of a category that suits it. `wishes[i]` lists party i's categories. */
export function canSeatAll(wishes: readonly (readonly string[])[], free: ReadonlyMap<string, number>): boolean {
  const seated = new Map<string, number[]>();
  // Bipartite matching: a party may take a full category if someone there can move elsewhere.
  const seat = (party: number, tried: Set<string>): boolean =>
    (wishes[party] ?? []).some((category) => {
      if (tried.has(category)) return false;
      tried.add(category);
      const there = seated.get(category) ?? [];
      seated.set(category, there);
      const place =
        there.length < (free.get(category) ?? 0) ? there.length : there.findIndex((other) => seat(other, tried));
      if (place >= 0) there[place] = party;
      return place >= 0;
    });
  return wishes.every((_, party) => seat(party, new Set()));
}
