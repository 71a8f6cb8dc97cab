import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, useChangeLanguage } from '@/i18n/languages';
import { useLanguage } from '@/i18n/translate';

export function LanguageSwitch(): ReactNode {
  const other = useLanguage() === 'ru' ? 'en' : 'ru';
  const change = useChangeLanguage();
  return (
    <Button
      variant="subtle"
      color="gray"
      px="0.6rem"
      lang={other}
      aria-label={LANGUAGE_NAMES[other]}
      onClick={() => change(other)}
    >
      {other === 'en' ? 'Eng' : 'Рус'}
    </Button>
  );
}
