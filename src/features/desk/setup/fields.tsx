import type { ReactNode } from 'react';
import { ReadField, type ReadFieldProps } from '@/components/form/read-fields';
import { doorsReader } from '@/entities/settings/doors';
import { numberReader } from '@/entities/settings/readers';
import { type Texts, useLanguage, useT } from '@/i18n/translate';

const TEXTS = {
  oneDoor: {
    ru: 'Это одна дверь. Если номеров {door}, напишите 1-{door}',
    en: 'That is one door. For {door} rooms, write 1-{door}',
  },
} satisfies Texts;

export function NumberField(props: ReadFieldProps): ReactNode {
  return <ReadField reader={numberReader(useLanguage())} {...props} />;
}

const LISTED_DOORS = 4;
const LIKE_A_COUNT = /^([2-9]|[1-9]\d)$/;

/** A newcomer may type how many rooms there are, so the echo names the doors that were understood. */
export function DoorsField(props: ReadFieldProps): ReactNode {
  const [t, reader] = [useT(), doorsReader(useLanguage())];
  function echo(doors: string[]): string {
    const [first = '', second] = doors;
    if (second === undefined && LIKE_A_COUNT.test(first)) return t(TEXTS.oneDoor, { door: first });
    const listed = doors.length > LISTED_DOORS ? `${first}, ${second} … ${doors.at(-1)}` : doors.join(', ');
    return `${reader.echo(doors)}: ${listed}`;
  }
  return <ReadField reader={{ ...reader, echo }} {...props} />;
}
