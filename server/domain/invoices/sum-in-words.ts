import { type Language, plural } from '@contract/language';
import { type Kopecks, KOPECKS_PER_ROUBLE } from '@contract/money';

type Forms = { one: string; few?: string; other: string };

/** Each list begins at its first number that has a word: 1, 20 and 100. */
const words = (list: string, skipped: number): string[] => [...Array<string>(skipped).fill(''), ...list.split(' ')];

const RU = {
  units: words(
    'один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать',
    1,
  ),
  feminine: words('одна две', 1),
  tens: words('двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто', 2),
  hundreds: words('сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот', 1),
};
const EN = {
  units: words(
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    1,
  ),
  tens: words('twenty thirty forty fifty sixty seventy eighty ninety', 2),
};

const SCALES: { size: number; ru: Forms; en: string }[] = [
  { size: 1e9, ru: { one: 'миллиард', few: 'миллиарда', other: 'миллиардов' }, en: 'billion' },
  { size: 1e6, ru: { one: 'миллион', few: 'миллиона', other: 'миллионов' }, en: 'million' },
  { size: 1e3, ru: { one: 'тысяча', few: 'тысячи', other: 'тысяч' }, en: 'thousand' },
];
const ROUBLES = { ru: { one: 'рубль', few: 'рубля', other: 'рублей' }, en: { one: 'rouble', other: 'roubles' } };
const KOPECKS = { ru: { one: 'копейка', few: 'копейки', other: 'копеек' }, en: { one: 'kopeck', other: 'kopecks' } };
const ZERO = { ru: 'ноль', en: 'zero' };

const joined = (parts: (string | undefined | false)[], mark = ' '): string => parts.filter(Boolean).join(mark);

function belowThousand(count: number, language: Language, isFeminine = false): string {
  const [hundreds, rest] = [Math.floor(count / 100), count % 100];
  const [tens, units] = rest < 20 ? [0, rest] : [Math.floor(rest / 10), rest % 10];
  if (language === 'ru')
    return joined([RU.hundreds[hundreds], RU.tens[tens], (isFeminine && RU.feminine[units]) || RU.units[units]]);
  return joined([hundreds > 0 && `${EN.units[hundreds]} hundred`, joined([EN.tens[tens], EN.units[units]], '-')]);
}

function numberInWords(count: number, language: Language, isFeminine = false): string {
  const scale = SCALES.find(({ size }) => count >= size);
  if (!scale) return belowThousand(count, language, isFeminine);
  const times = Math.floor(count / scale.size);
  return joined([
    numberInWords(times, language, scale.size === 1e3),
    language === 'ru' ? plural(times, 'ru', scale.ru) : scale.en,
    numberInWords(count % scale.size, language),
  ]);
}

/** As accounts write it, with the kopecks in figures: «Две тысячи один рубль 05 копеек». */
export function sumInWords(amount: Kopecks, language: Language): string {
  const [roubles, kopecks] = [Math.floor(Math.abs(amount) / KOPECKS_PER_ROUBLE), Math.abs(amount) % KOPECKS_PER_ROUBLE];
  const text = joined([
    amount < 0 && { ru: 'минус', en: 'minus' }[language],
    numberInWords(roubles, language) || ZERO[language],
    plural(roubles, language, ROUBLES[language]),
    String(kopecks).padStart(2, '0'),
    plural(kopecks, language, KOPECKS[language]),
  ]);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
