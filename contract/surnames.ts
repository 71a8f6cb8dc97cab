import { foldText } from './names';

// No one key can stand for a surname: Jukov is both Жуков and Юков, which are not each other. So two spellings are
// walked side by side, and are one surname if some Russian word can be written both ways.

const [END, VOWEL] = [String.raw`\b`, '[aeiouy]'];

/** How each Russian letter, or pair of them, is spelled by ICAO, by GOST, in French and by ear. */
const SPELLINGS: Record<string, string> = {
  а: 'a',
  б: 'b',
  в: `v w (?<=[oe])ff?(?=a?${END})`,
  г: 'g gh gu(?=[ei])',
  д: 'd',
  // It stands for ё too, whose dots are seldom written.
  е: `e (?<![b-df-hj-np-tv-xz])[yij]e [yij]o (?<=[csz]h)o(?=[vwf])`,
  ж: 'zh j',
  з: 'z',
  и: 'i',
  й: `y j (?<=${VOWEL})i`,
  к: 'k ck',
  л: 'l',
  м: 'm',
  н: `n (?<=[iy])ne${END}`,
  о: 'o',
  п: 'p',
  р: 'r',
  с: `s (?<=${VOWEL})ss(?=${VOWEL})`,
  т: 't',
  у: 'u ou',
  ф: 'f ph',
  х: 'kh x (?<![cksz])h',
  ц: 'ts tz cz tc(?!h) c(?!h)',
  ч: 'ch tch tsch',
  ш: `sh sch(?!${VOWEL})`,
  щ: 'shch sch shh stch shtch chtch schtsch',
  ы: 'y',
  э: 'e',
  ю: '[yij]u [yi]ou',
  я: '[yij]a',
  дж: 'j dj dzh',
  кс: 'x ks',
  ий: `[iy]${END} [iy][iyj]${END}`,
  ый: `y${END} [iy][iyj]${END}`,
  ия: 'ia i[iyj]a',
  ье: 'e [yij][eo]',
  ьи: 'i [yij]i',
};

/** Only a French spelling has ch for ш. Anywhere else it would make Чубин of Шубин. */
const FRENCH = /ou|tch|gu[ei]|(ine|ff)( |$)/;
const FRENCH_SH = /(?<!t)ch/y;

/** Two Latin spellings are read as Russian only if they end as such names do: Khan is not Han, nor Wang Vang. */
const RUSSIAN_ENDING =
  /([oe](v|w|ff?)|[iy]ne?|[sc]k[iyj]*|a[iyj]a|[oiy][iyj]|[lnhr]y|ko|[iy]t?ch|[uia]k|[iy]k?h|[iyj]an|et[sc]|dze|vili)a?( |$)/;

/** Each with the letter itself, which is how a Cyrillic text spells it. */
const SOUNDS = Object.entries(SPELLINGS).map(([letters, latin]) => {
  const spellings = [letters, ...latin.split(' ')];
  const starts = spellings.map((spelling) => /^(?:\(\?<[^)]+\))?(\[\w+\]|.)/.exec(spelling)?.[1] ?? '');
  return { letters, patterns: spellings.map((spelling) => new RegExp(spelling, 'y')), starts: starts.join('') };
});
type Sound = (typeof SOUNDS)[number];

type Swaps = Record<string, string | undefined>;
const UNACCENTED: Swaps = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };
const UMLAUTS: Swaps = { ä: 'ae', ö: 'oe', ø: 'oe', ü: 'ue', å: 'aa' };
const AS_RUSSIAN: Swaps = {
  č: 'ch',
  š: 'sh',
  ž: 'zh',
  ŝ: 'shch',
  û: 'yu',
  ü: 'yu',
  â: 'ya',
  ъ: 'ь',
  і: 'и',
  ї: 'и',
  є: 'е',
};
/** Mueller is Muller, but Zuev and Bauer have no umlaut. */
const WRITTEN_OUT_UMLAUT = /(?<![aeiouyq])([aou])e(?=[^aeiouvw])/g;

/** Without accents, but й stays й. */
const plain = (text: string, swaps: Swaps = {}): string =>
  text.replace(
    /[^a-zа-щы-я ]/g,
    (sign) => swaps[sign] ?? UNACCENTED[sign] ?? sign.normalize('NFD').replace(/[\u0300-\u036f]/g, ''),
  );

interface Spelling {
  /** Texts that are equal when only case, accents and punctuation differ. */
  keys: string[];
  text: string;
  isLatin: boolean;
}

function spellingOf(surname: string): Spelling {
  const words = foldText(surname)
    .replace(/['’‘`´ʹʺʻʼ"]/g, '')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
  const joined = words.replaceAll(' ', '');
  return {
    keys: [plain(joined).replace(WRITTEN_OUT_UMLAUT, '$1'), plain(joined, UMLAUTS)],
    text: plain(words, AS_RUSSIAN),
    isLatin: /[a-z]/.test(plain(joined)),
  };
}

/** Where the sound may end, if it begins at this place of the text. */
function endsOf({ letters, patterns }: Sound, text: string, at: number): number[] {
  return (letters === 'ш' && FRENCH.test(text) ? [...patterns, FRENCH_SH] : patterns).flatMap((pattern) => {
    pattern.lastIndex = at;
    return pattern.test(text) ? [pattern.lastIndex] : [];
  });
}

const isSilent = (sign: string | undefined): boolean => sign === ' ' || sign === 'ь';

/** Latin letters with and without accents, and Cyrillic ones, each with the plain letters that it may be read as. */
const ALPHABET = [
  [0x41, 0x24f],
  [0x400, 0x45f],
  [0x1e00, 0x1eff],
]
  .flatMap(([from = 0, to = 0]) =>
    Array.from({ length: to - from + 1 }, (_, index) => String.fromCharCode(from + index)),
  )
  .filter((sign) => /\p{L}/u.test(sign))
  .map((letter) => ({ letter, bases: [{}, AS_RUSSIAN].map((swaps) => plain(letter.toLowerCase(), swaps).charAt(0)) }));

/** One surname, ready to be compared with many. */
export class Surname {
  private readonly own: Spelling;
  private readonly steps: { sound: Sound; end: number }[][] = [];

  private knownInitials: ReadonlySet<string> | undefined;

  constructor(surname: string) {
    this.own = spellingOf(surname);
  }

  matches(surname: string): boolean {
    const [own, other] = [this.own, spellingOf(surname)];
    if (own.text === '' || other.text === '') return false;
    if (own.keys.some((key, index) => key === other.keys[index])) return true;
    if (!own.isLatin && !other.isLatin) return false;
    if (own.isLatin && other.isLatin && ![own, other].every(({ text }) => RUSSIAN_ENDING.test(text))) return false;
    return this.soundsLike(other.text);
  }

  /** Every letter that another spelling may begin with, so that a database can narrow a search. */
  get initials(): ReadonlySet<string> {
    if (this.knownInitials) return this.knownInitials;
    const first = this.own.text.charAt(0);
    const starts = [first, this.own.keys[0]?.charAt(0), ...this.stepsAt(0).map(({ sound }) => sound.starts)].join('');
    const fitting = ALPHABET.filter(({ bases }) => bases.some((base) => starts.includes(base)));
    this.knownInitials = new Set([first, first.toUpperCase(), ...fitting.map(({ letter }) => letter)]);
    return this.knownInitials;
  }

  private stepsAt(at: number): { sound: Sound; end: number }[] {
    return (this.steps[at] ??= SOUNDS.flatMap((sound) =>
      endsOf(sound, this.own.text, at).map((end) => ({ sound, end })),
    ));
  }

  private soundsLike(other: string): boolean {
    const { text } = this.own;
    const tried = new Set<number>();
    const agreeFrom = (here: number, there: number): boolean => {
      if (here === text.length && there === other.length) return true;
      const place = here * (other.length + 1) + there;
      if (tried.has(place)) return false;
      tried.add(place);
      return (
        (isSilent(text[here]) && agreeFrom(here + 1, there)) ||
        (isSilent(other[there]) && agreeFrom(here, there + 1)) ||
        this.stepsAt(here).some(({ sound, end }) => endsOf(sound, other, there).some((next) => agreeFrom(end, next)))
      );
    };
    return agreeFrom(0, 0);
  }
}

/** Whether two spellings are one surname: across case, ё, accents, punctuation and the Latin spellings of Russian. */
export const sameSurname = (a: string, b: string): boolean => new Surname(a).matches(b);
