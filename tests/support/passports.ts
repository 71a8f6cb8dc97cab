/** Чайкина Юлия Ильинична, born 17.05.1990; 4519 123456, issued on 04.06.2019 by 770-001. She is made up. */
export const INTERNAL_PASSPORT =
  'PNRUS3AQKINA<<7LI8<IL9INI3NA<<<<<<<<<<<<<<<<\n4511234569RUS9005178F<<<<<<<9190604770001<60';

const SIGNS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function checked(text: string) {
  const sum = text
    .split('')
    .reduce((total, sign, at) => total + Math.max(0, SIGNS.indexOf(sign)) * [7, 3, 1][at % 3]!, 0);
  return text + (sum % 10);
}

const filled = (text: string, length: number) => text.padEnd(length, '<').slice(0, length);

const HOLDER = { state: 'D', name: 'MUELLER<<HANS<PETER', number: 'C01X00T47', born: '640812', until: '350228' };

/** The zone of a made-up travel passport, or of an ID card with three lines or two. */
export function zoneOf(changes: Partial<typeof HOLDER> = {}, format: 'passport' | 'card' | 'wide card' = 'passport') {
  const holder = { ...HOLDER, ...changes };
  const [state, number] = [filled(holder.state, 3), checked(filled(holder.number, 9))];
  const [born, until] = [checked(holder.born), checked(holder.until)];
  const rest = { passport: filled('', 15), card: filled('', 11), 'wide card': filled('', 7) }[format];
  if (format === 'card') {
    const first = filled(number, 25);
    const last = checked(first + born + until + rest).at(-1);
    return `ID${state}${first}\n${born}M${until}${state}${rest}${last}\n${filled(holder.name, 30)}`;
  }
  const second = `${number}${state}${born}M${until}${rest}${checked(number + born + until + rest).at(-1)}`;
  return `${filled(`${format === 'passport' ? 'P' : 'I'}<${state}${holder.name}`, second.length)}\n${second}`;
}
