import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { may } from '@contract/permissions';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';

const TEXTS = { waive: { ru: 'Не удерживать штраф', en: 'Waive the penalty' } } satisfies Texts;

/** Only staff see it. */
export function WaiverBox({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  const t = useT();
  if (!may(useUser(), 'money')) return null;
  return (
    <Checkbox label={t(TEXTS.waive)} checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
  );
}
