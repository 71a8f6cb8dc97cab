import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DocumentChoice, DocumentOptions } from '@contract/api/desk-documents';
import { LANGUAGES } from '@contract/language';
import { PAYER_NAMES } from '@contract/ledger';
import { Choices } from '@/components/choices';
import { type Texts, useT } from '@/i18n/translate';
import type { Choose } from './use-choice';

const TEXTS = {
  document: { ru: 'Документ', en: 'Document' },
  bill: { ru: 'Счёт гостя', en: 'Bill' },
  invoice: { ru: 'Счёт на оплату', en: 'Invoice' },
  act: { ru: 'Акт оказанных услуг', en: 'Certificate of services' },
  needsCompany: {
    ru: 'Счёт на оплату и акт появятся, когда в брони будут строки, за которые платит компания.',
    en: 'An invoice and a certificate of services appear once a company pays for some of the bill.',
  },
  payer: { ru: 'Плательщик', en: 'Payer' },
  allPayers: { ru: 'Все', en: 'All' },
  room: { ru: 'Номер', en: 'Room' },
  allRooms: { ru: 'Все номера', en: 'All rooms' },
  language: { ru: 'Язык документа', en: 'Language of the document' },
  ru: { ru: 'Русский', en: 'Russian' },
  en: { ru: 'Английский', en: 'English' },
} satisfies Texts;

interface ChoiceFieldsProps {
  options: DocumentOptions;
  choice: DocumentChoice;
  onChoose: Choose;
}

export function ChoiceFields({ options: { kinds, payers, rooms }, choice, onChoose }: ChoiceFieldsProps): ReactNode {
  const t = useT();
  const isBill = choice.kind === 'bill';
  return (
    <>
      {kinds.length > 1 ? (
        <Choices
          look="pills"
          label={t(TEXTS.document)}
          options={kinds.map((value) => ({ value, label: t(TEXTS[value]) }))}
          value={choice.kind}
          onChange={(kind) => onChoose('kind', kind)}
        />
      ) : (
        <p>{t(TEXTS.needsCompany)}</p>
      )}
      {isBill && payers.length > 1 && (
        <Choices
          look="pills"
          label={t(TEXTS.payer)}
          options={[
            { value: '', label: t(TEXTS.allPayers) },
            ...payers.map((value) => ({ value, label: t(PAYER_NAMES[value]) })),
          ]}
          value={choice.payer ?? ''}
          onChange={(payer) => onChoose('payer', payer)}
        />
      )}
      {isBill && rooms.length > 1 && (
        <NativeSelect
          label={t(TEXTS.room)}
          data={[
            { value: '', label: t(TEXTS.allRooms) },
            ...rooms.map(({ position, label }) => ({ value: String(position), label })),
          ]}
          value={choice.position ?? ''}
          onChange={(event) => onChoose('position', event.target.value)}
        />
      )}
      <Choices
        look="pills"
        label={t(TEXTS.language)}
        options={LANGUAGES.map((value) => ({ value, label: t(TEXTS[value]) }))}
        value={choice.language}
        onChange={(language) => onChoose('language', language)}
      />
    </>
  );
}
