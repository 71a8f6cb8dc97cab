import { useEffect, useEffectEvent } from 'react';
import { useFormState } from 'react-final-form';

/** Tells whoever stands outside a form what it holds now, unreadable texts included. */
export function ValuesWatch<Values>({ onChange }: { onChange: (values: Values) => void }): null {
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const tell = useEffectEvent(onChange);
  useEffect(() => tell(values), [values]);
  return null;
}
