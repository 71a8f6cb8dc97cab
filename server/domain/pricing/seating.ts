/**
 * Gives each party a room, if that can be done. `wishes[i]` lists the categories that suit party i, and `free` has at
 * least one room for each of them.
 */
export class Seating {
  readonly isComplete: boolean;
  private readonly seated = new Map<string, number[]>();

  constructor(
    private readonly wishes: readonly (readonly string[])[],
    private readonly free: ReadonlyMap<string, number>,
  ) {
    this.isComplete = wishes.every((_, party) => this.seat(party, new Set()));
  }

  /** Those of a party's categories that it can take and still leave a room for each of the others. */
  choicesOf(party: number): string[] {
    if (!this.isComplete) return [];
    // With this party out of its room, a full category opens as soon as someone in it can move to an open one.
    const full = new Map(
      [...this.seated].filter(([category, there]) => !this.hasRoom(category, there) && !there.includes(party)),
    );
    const canMove = (other: number): boolean => this.wishOf(other).some((category) => !full.has(category));
    for (let before = Infinity; full.size < before;) {
      before = full.size;
      for (const [category, there] of full) if (there.some(canMove)) full.delete(category);
    }
    return this.wishOf(party).filter((category) => !full.has(category));
  }

  private wishOf(party: number): readonly string[] {
    return this.wishes[party] ?? [];
  }

  private hasRoom(category: string, there: readonly number[]): boolean {
    return there.length < (this.free.get(category) ?? 0);
  }

  // Bipartite matching: a party may take a full category if someone there can move elsewhere.
  private seat(party: number, tried: Set<string>): boolean {
    return this.wishOf(party).some((category) => {
      if (tried.has(category)) return false;
      tried.add(category);
      const there = this.seated.get(category) ?? [];
      this.seated.set(category, there);
      const place = this.hasRoom(category, there) ? there.length : there.findIndex((other) => this.seat(other, tried));
      if (place >= 0) there[place] = party;
      return place >= 0;
    });
  }
}
