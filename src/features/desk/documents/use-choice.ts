import { useSearchParams } from 'react-router-dom';
import type { DocumentChoice, DocumentOptions } from '@contract/api/desk-documents';
import { LANGUAGES } from '@contract/language';

export type Choose = (field: Exclude<keyof DocumentChoice, 'number_booking'>, value: string) => void;

/** The address keeps the choice through a reload. Whatever the booking does not have, or no longer has, is dropped. */
export function useChoice(number_booking: string, options: DocumentOptions): [DocumentChoice, Choose] {
  const [query, setQuery] = useSearchParams();
  const among = <Value extends string | number>(field: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => String(value) === query.get(field));
  const kind = among('kind', options.kinds) ?? 'bill';
  const positions = options.rooms.map(({ position }) => position);
  const narrowing = kind === 'bill' && {
    payer: among('payer', options.payers),
    position: among('position', positions),
  };
  const choose: Choose = (field, value) => {
    const next = new URLSearchParams(query);
    if (value === '') next.delete(field);
    else next.set(field, value);
    setQuery(next, { replace: true });
  };
  return [{ number_booking, kind, language: among('language', LANGUAGES) ?? options.language, ...narrowing }, choose];
}
