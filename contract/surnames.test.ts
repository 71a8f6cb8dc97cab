import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameSurname, Surname } from './surnames';

const SAME = `
  Петрова, ПЕТРОВА, Petrova, petrova, Petroffa
  Щербаков, Shcherbakov, Scherbakov, Chtcherbakov, Ščerbakov, Shherbakov
  Юрьев, Iurev, Yuryev, Yuriev, Jurjev, Iouriev, Yur'ev
  Чайковский, Tchaikovsky, Chaikovskii, Chaykovskiy, Tschaikowski, Čajkovskij
  Чайковская, Chaikovskaia, Tchaikovskaya
  Хохлов, Khokhlov, Hohlov, Xoxlov
  Фёдоров, Федоров, Fedorov, Fyodorov, Fiodoroff, Fëdorov
  Соловьёв, Solovev, Solovyov, Soloviev
  Горбачёв, Gorbachev, Gorbachov, Gorbatchev
  Пушкин, Pushkin, Pouchkine, Puschkin
    Ёлкин, Елкин, Elkin, Yolkin
Жуков, Zhukov, Joukov, Žukov
  Кузнецов, Kuznetsov, Kuznetcov, Kuznecov, Kouznetzoff
  Ильин, Ilin, Ilyin, Il’in, Iljin
  Елисеев, Eliseev, Yeliseyev, Elisseeff
  Максимов, Maksimov, Maximov
  Белый, Belyi, Bely, Beliy, Belyy
  Цой, Tsoi, Tsoy
  Подъячев, Podyachev, Podiachev
  Римский-Корсаков, римский корсаков, Rimsky-Korsakov, RIMSKII KORSAKOV, Римский — Корсаков
  Müller, Mueller, Muller, MÜLLER
  O’Neil, O'Neil, ONeil, O Neil
  García Núñez, Garcia-Nunez
  Weiß, Weiss
  Łukasz, Lukasz
  Sørensen, Soerensen, Sorensen
  Dvořák, Dvorak
  王, 王`;

const DIFFERENT = `
  Petrov, Petrova, Петровский
  Петров, Petrova, Петровна
  Mishin, Misin, Miskhin, Мичин, Мизин
  Чернов, Цернов, Шернов, Жернов
  Chernov, Цернов, Шернов, Zhernov
  Щукин, Shukin, Chukin, Сукин
  Быков, Bikov, Боков, Bukov
  Зайцев, Заицев
  Мальков, Малков
  Zhukov, Yukov, Zukov
  Лукин, Lyukin, Lakin
  Khan, Han, Chan
  Wang, Vang
  Bauer, Baur
  Zuev, Zuv
  Li, Lee, Ly
  , -, Ли`;

const pairsOf = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split(',').map((name) => name.trim()))
    .flatMap((names) => names.flatMap((a, i) => names.flatMap((b, j) => (i === j ? [] : [[a, b] as const]))));

test('the spellings of one surname match each other, and begin with a letter that is expected', () => {
  expect(pairsOf(SAME).filter(([a, b]) => !sameSurname(a, b))).toEqual([]);
  expect(pairsOf(SAME).filter(([a, b]) => !new Surname(a).initials.has(b.charAt(0)))).toEqual([]);
});

test('different surnames stay apart, and nothing matches nothing', () => {
  expect(pairsOf(DIFFERENT).filter(([a, b]) => sameSurname(a, b))).toEqual([]);
  expect(sameSurname('', '')).toBe(false);
});

const LETTERS = 'бвгджзклмнпрстфхцчшщаеёиоуыюя';
const SCHEMES = [
  'b v g d zh z k l m n p r s t f kh ts ch sh shch a e e i o u y iu ia',
  'b v g d zh z k l m n p r s t f kh ts ch sh sch a e yo i o u y yu ya',
  'b v g d zh z k l m n p r s t f x cz ch sh shh a e yo i o u y` yu ya',
].map((scheme) => scheme.split(' '));
const spell = (name: string, scheme: string[]) => name.replace(/./g, (letter) => scheme[LETTERS.indexOf(letter)]!);

const syllable = fc.tuple(
  fc.constantFrom(...LETTERS.slice(0, 20).split('')),
  fc.constantFrom(...LETTERS.slice(20).split('')),
);
const surname = fc
  .tuple(fc.array(syllable, { minLength: 1, maxLength: 4 }), fc.constantFrom('нов', 'лев', 'кин'))
  .map(([stem, ending]) => stem.flat().join('') + ending);
const scheme = fc.constantFrom(...SCHEMES);
const RUNS = { seed: 20_270_610, numRuns: 300 };

test('any made-up surname matches itself in every scheme, but not its feminine form or another first consonant', () => {
  fc.assert(
    fc.property(
      surname,
      scheme,
      scheme,
      fc.constantFrom(...LETTERS.slice(0, 20).split('')),
      (name, one, other, consonant) => {
        expect(sameSurname(name, spell(name, one).toUpperCase())).toBe(true);
        expect(sameSurname(spell(name, one), spell(name, other))).toBe(true);
        expect(sameSurname(`${name}а`, spell(name, one))).toBe(false);
        expect(sameSurname(consonant + name.slice(1), spell(name, one))).toBe(name.startsWith(consonant));
      },
    ),
    RUNS,
  );
});

test('the order of the two makes no difference, whatever they hold', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'aeiyjouchstvьийеё -ü(['.split('')), maxLength: 4 })
    .map((stem) => `${stem}ov`);
  fc.assert(
    fc.property(text, text, (a, b) => sameSurname(a, a) && sameSurname(a, b) === sameSurname(b, a)),
    RUNS,
  );
});
