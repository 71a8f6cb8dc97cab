/** A place in one of the pieces of a page's text. */
interface Place {
  piece: number;
  offset: number;
}

export interface Match {
  from: Place;
  to: Place;
}

/** Case, ё and the kind of space make no difference. The length stays, so that offsets hold in the original. */
function fold(text: string): string {
  return text
    .replace(/\p{Lu}/gu, (letter) => (letter.toLowerCase().length === letter.length ? letter.toLowerCase() : letter))
    .replaceAll('ё', 'е')
    .replaceAll('’', "'")
    .replace(/\s/g, ' ');
}

/** Finds `query` in a line that is given in pieces, since one phrase may lie in several elements. */
export function findMatches(pieces: string[], query: string): Match[] {
  const [text, sought] = [fold(pieces.join('')), fold(query)];
  if (sought.trim() === '') return [];
  let [piece, passed] = [0, 0];
  /** Indexes are asked for in rising order. */
  function placeOf(index: number, isEnd: boolean): Place {
    while (index - (isEnd ? 1 : 0) >= passed + (pieces[piece]?.length ?? Infinity))
      passed += pieces[piece++]?.length ?? 0;
    return { piece, offset: index - passed };
  }
  const matches: Match[] = [];
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + sought.length))
    matches.push({ from: placeOf(at, false), to: placeOf(at + sought.length, true) });
  return matches;
}
