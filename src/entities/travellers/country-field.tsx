import { Button, InputBase, Modal, Stack, Text } from '@mantine/core';
import { ChevronDown, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useField } from 'react-final-form';
import { countriesIn, countryName } from '@contract/countries';
import { LANGUAGES } from '@contract/language';
import { foldText } from '@contract/names';
import { useProblem } from '@/components/form/problems';
import { TextBox } from '@/components/form/text-box';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import styles from './travellers.module.css';

const TEXTS = {
  search: { ru: 'Найти страну', en: 'Find a country' },
  nothing: {
    ru: 'Такой страны в списке нет. Попробуйте другое название или спросите на ресепшене.',
    en: 'No such country is listed. Try another name, or ask at reception.',
  },
} satisfies Texts;

function CountryList({ chosen, onChoose }: { chosen: string; onChoose: (code: string) => void }): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const [sought, setSought] = useState('');

  const start = foldText(sought);
  const found = countriesIn(language).filter(
    ({ code }) =>
      code.toLowerCase() === start ||
      LANGUAGES.some((other) => ` ${foldText(countryName(code, other))}`.includes(` ${start}`)),
  );
  return (
    <Stack gap="sm">
      <TextBox
        kind="name"
        aria-label={t(TEXTS.search)}
        placeholder={t(TEXTS.search)}
        leftSection={<Search />}
        autoComplete="off"
        value={sought}
        onChange={setSought}
      />
      <div className={styles.countries}>
        {found.map(({ code, name }) => (
          <Button key={code} variant={code === chosen ? 'filled' : 'default'} onClick={() => onChoose(code)}>
            {name}
          </Button>
        ))}
        {found.length === 0 && <Text c="dimmed">{t(TEXTS.nothing)}</Text>}
      </div>
    </Stack>
  );
}

/** The browser's own list of so many options is too small for a finger, and cannot be searched without keys. */
export function CountryField({ name, label }: { name: string; label: string }): ReactNode {
  const language = useLanguage();
  const { input, meta } = useField<string>(name);
  const [isOpen, setOpen] = useState(false);
  const country = countryName(input.value, language);

  function choose(code: string): void {
    input.onChange(code);
    setOpen(false);
  }

  return (
    <>
      <InputBase
        component="button"
        type="button"
        pointer
        label={label}
        aria-label={`${label}: ${country}`}
        aria-haspopup="dialog"
        error={useProblem(meta)}
        rightSection={<ChevronDown />}
        rightSectionPointerEvents="none"
        onClick={() => setOpen(true)}
      >
        <Text component="span" display="block" truncate inherit>
          {country}
        </Text>
      </InputBase>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title={label} size="46rem">
        <CountryList chosen={input.value} onChoose={choose} />
      </Modal>
    </>
  );
}
