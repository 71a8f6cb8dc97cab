import type { ReactNode } from 'react';
import type { Text } from '@contract/language';
import { FieldGrid, TextField } from './fields';
import { useT, type Texts } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';

const TEXTS = {
  pin: { ru: 'Новый PIN, от 4 до 8 цифр', en: 'New PIN, 4 to 8 digits' },
  again: { ru: 'PIN ещё раз', en: 'Repeat the PIN' },
  differ: { ru: 'PIN-коды не совпадают', en: 'The PINs do not match' },
} satisfies Texts;

/** Thrown from a form's `onSubmit`, it is shown at `field` as the server's refusals are. */
export function refusalAt(field: string, problem: Text): ApiError {
  return new ApiError(400, { code: 'invalid', message: problem.en, field, details: { problem } });
}

export function assertSamePin({ pin, pin_again }: { pin: string; pin_again: string }): void {
  if (pin !== pin_again) throw refusalAt('pin_again', TEXTS.differ);
}

export function NewPinFields(): ReactNode {
  const t = useT();
  return (
    <FieldGrid>
      <TextField name="pin" kind="digits" type="password" maxLength={8} label={t(TEXTS.pin)} />
      <TextField
        name="pin_again"
        kind="digits"
        type="password"
        maxLength={8}
        label={t(TEXTS.again)}
        enterKeyHint="send"
      />
    </FieldGrid>
  );
}
