import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '@/i18n/languages';
import { useLanguage } from '@/i18n/translate';
import { ui } from '@/lib/ui';

/** For screens that have neither the router nor the server. */
export function LanguageButton(): ReactNode {
  const other = useLanguage() === 'ru' ? 'en' : 'ru';
  return (
    <Button variant="default" lang={other} onClick={() => ui.setLanguage(other)}>
      {LANGUAGE_NAMES[other]}
    </Button>
  );
}
