import type { ReactNode } from 'react';
import check from 'virtual:form/kioskServer';
import type { FormValues } from '@contract/api';
import type { Bridge } from '@contract/bridge';
import type { FoundHotel } from '@contract/desktop-bridge';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { useT, type Texts } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { HOTEL_PROBLEMS } from './hotel-problems';

const TEXTS = {
  address: { ru: 'Адрес сайта отеля', en: 'The hotel’s web address' },
  find: { ru: 'Найти отель', en: 'Find the hotel' },
} satisfies Texts;

export function AddressForm({ bridge, onFound }: { bridge: Bridge; onFound: (hotel: FoundHotel) => void }): ReactNode {
  const t = useT();
  async function lookUp({ address }: FormValues<'kioskServer'>): Promise<void> {
    const found = await bridge.ask('hotel:look-up', address);
    if (!('problem' in found)) return onFound(found);
    const problem = HOTEL_PROBLEMS[found.problem];
    throw new ApiError(400, { code: 'invalid', message: problem.en, field: 'address', details: { problem } });
  }
  return (
    <SchemaForm check={check} onSubmit={lookUp}>
      <TextField name="address" kind="code" label={t(TEXTS.address)} placeholder="hotel.example.com" data-autofocus />
      <SubmitButton fullWidth mt="xs">
        {t(TEXTS.find)}
      </SubmitButton>
    </SchemaForm>
  );
}
