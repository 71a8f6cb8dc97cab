import { expect, test } from 'vitest';
import { sumInWords } from './sum-in-words';

test.each([
  [0, 'Ноль рублей 00 копеек', 'Zero roubles 00 kopecks'],
  [101, 'Один рубль 01 копейка', 'One rouble 01 kopeck'],
  [11_211, 'Сто двенадцать рублей 11 копеек', 'One hundred twelve roubles 11 kopecks'],
  [100_000, 'Одна тысяча рублей 00 копеек', 'One thousand roubles 00 kopecks'],
  [2_202_222, 'Двадцать две тысячи двадцать два рубля 22 копейки', 'Twenty-two thousand twenty-two roubles 22 kopecks'],
  [1_100_105, 'Одиннадцать тысяч один рубль 05 копеек', 'Eleven thousand one roubles 05 kopecks'],
  [200_004_000, 'Два миллиона сорок рублей 00 копеек', 'Two million forty roubles 00 kopecks'],
  [
    100_199_000_099,
    'Один миллиард один миллион девятьсот девяносто тысяч рублей 99 копеек',
    'One billion one million nine hundred ninety thousand roubles 99 kopecks',
  ],
])('%i kopecks in words', (amount, ru, en) => {
  expect([sumInWords(amount, 'ru'), sumInWords(amount, 'en')]).toEqual([ru, en]);
});
