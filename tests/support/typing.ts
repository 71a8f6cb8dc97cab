import fc from 'fast-check';
import type { Language } from '@contract/language';

// What Russian and English speakers type, each with the value that they mean.

export interface Typed<Value> {
  text: string;
  meant: Value;
  /** It may be refused, with a reason. It must never be read as something else. */
  isUnclear?: boolean;
}

const one = <const Values extends readonly unknown[]>(...values: Values) => fc.constantFrom<Values[number]>(...values);
const inThrees = (whole: number, mark: string) => String(whole).replace(/\B(?=(\d{3})+$)/g, mark);
const two = (part: number) => String(part).padStart(2, '0');

const MARKS: Record<Language, [thousands: string, decimal: string][]> = {
  ru: [
    ['', ','],
    ['', '.'],
    [' ', ','],
    [' ', '.'],
    ['\u00a0', ','],
    ['\u202f', ','],
    ['.', ','],
  ],
  en: [
    ['', '.'],
    [',', '.'],
    [' ', '.'],
    ['’', '.'],
  ],
};

export function sums(language: Language): fc.Arbitrary<Typed<number>> {
  const roubles = fc.oneof(
    fc.integer({ min: 1, max: 999 }),
    fc.integer({ min: 1, max: 999 }).map((n) => n * 1000),
    fc.integer({ min: 1000, max: 9_999_999 }),
  );
  const sign = language === 'ru' ? one('#', '# ₽', '#р', '# руб.', ' # ') : one('#', '₽#', '# RUB', '# ');
  return fc
    .tuple(roubles, one(0, 0, 5, 50, 99), one(...MARKS[language]), sign, fc.boolean())
    .map(([whole, kopecks, [thousands, decimal], pattern, isBrief]) => {
      const fraction = isBrief ? two(kopecks).replace(/0+$/, '') : two(kopecks);
      const digits = inThrees(whole, thousands) + (fraction && decimal + fraction);
      return { text: pattern.replace('#', digits), meant: whole * 100 + kopecks };
    });
}

/** Days from `first` to `last`, which must be less than a century apart and settle a short year. */
export function days(language: Language, first: string, last: string): fc.Arbitrary<Typed<string>> {
  const dates = fc.date({ min: new Date(first), max: new Date(last), noInvalidDate: true });
  return dates.chain((date) => {
    const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
    const meant = date.toISOString().slice(0, 10);
    const named = (locale: string, length: 'long' | 'short') =>
      date.toLocaleDateString(locale, { day: 'numeric', month: length, year: 'numeric', timeZone: 'UTC' });
    const short = two(year % 100);
    const clear = [
      `${two(day)}.${two(month)}.${year}`,
      `${day}.${month}.${year}`,
      `${two(day)}.${two(month)}.${short}`,
      `${day}.${month}.${short}`,
      `${two(day)}${two(month)}${year}`,
      `${two(day)}${two(month)}${short}`,
      meant,
      date.toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' }),
      ...(language === 'ru'
        ? [
            `${day},${two(month)},${short}`,
            `${day}/${month}/${year}`,
            `${two(day)}-${two(month)}-${year}`,
            named('ru', 'long'),
            named('ru', 'short'),
            named('ru', 'long').replace(' ', '-го '),
            `${day} ${month} ${year}`,
          ]
        : [named('en-GB', 'long'), named('en-GB', 'short'), named('en-US', 'long'), named('en-US', 'short')]),
    ];
    const slashed =
      language === 'en'
        ? [
            `${day}/${month}/${year}`,
            `${month}/${day}/${year}`,
            `${two(month)}/${two(day)}/${short}`,
            `${month} ${day} ${year}`,
          ]
        : [];
    return one(
      ...clear.map((text) => ({ text, meant })),
      ...slashed.map((text) => ({ text, meant, isUnclear: day <= 12 && day !== month })),
    );
  });
}

export function phones(language: Language): fc.Arbitrary<Typed<string>> {
  const russian = fc
    .tuple(one('900', '926', '999', '495', '343', '812', '800'), fc.integer({ min: 1_000_000, max: 9_999_999 }))
    .chain(([code, rest]) => {
      const [a, b, c] = [String(rest).slice(0, 3), String(rest).slice(3, 5), String(rest).slice(5)];
      const meant = `+7${code}${rest}`;
      const spellings = [
        `${code}${rest}`,
        `${code} ${a}-${b}-${c}`,
        `(${code}) ${a}–${b}–${c}`,
        `${code}.${a}.${b}.${c}`,
      ];
      return fc
        .tuple(
          one('', '8', '8 ', '7', '+7', '+7 ', '+78', '+7 8 ', '+7+7', '+8 ', '\u202a+7 '),
          one(...spellings),
          one('whole', 'whole', 'short', 'long'),
        )
        .filter(
          ([prefix, , slip]) =>
            slip === 'whole' ||
            (slip === 'long' && /^8 ?$/.test(prefix)) ||
            (code[0] === '9' && /^(8|\+7) ?$/.test(prefix)),
        )
        .map(([prefix, number, slip]) => ({
          text:
            prefix +
            { whole: number, short: number.slice(0, -1), long: `${number}5` }[slip] +
            (prefix.startsWith('\u202a') ? '\u202c' : ''),
          meant,
          isUnclear: slip !== 'whole',
        }));
    });
  const foreign = fc
    .tuple(
      one('+44 20 7946 0', '+44 (0)20 7946 0', '+39 06 6988 4', '+1 (202) 555-0', '00 49 30 23125 ', '+375 29 123-4'),
      fc.integer({ min: 100, max: 199 }),
    )
    .map(([start, end]) => ({ text: start + end, meant: `+${(start + end).replace(/^00|\(0\)|\D/g, '')}` }));
  return language === 'ru' ? russian : fc.oneof(russian, foreign);
}
