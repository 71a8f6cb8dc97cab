import { Button } from '@mantine/core';
import steps from '@/components/steps.module.css';
import styles from './setup.module.css';
import type { Text } from '@contract/language';
import { Check } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useLayoutEffect } from 'react';
import { ActionBar } from '@/components/action-bar';
import { SubmitButton } from '@/components/form/schema-form';
import { LanguageSwitch } from '@/components/language-switch';
import { hasUploads } from '@/entities/photos/uploads';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { scrollToTop } from '@/lib/scroll';

const STEP_NAMES = {
  account: { ru: 'Вход', en: 'Account' },
  hotel: { ru: 'Отель', en: 'Hotel' },
  rooms: { ru: 'Номера', en: 'Rooms' },
  costs: { ru: 'Расходы', en: 'Costs' },
  done: { ru: 'Готово', en: 'Done' },
} satisfies Texts;

export type Step = keyof typeof STEP_NAMES;

const STEPS = Object.keys(STEP_NAMES) as Step[];

const TEXTS = {
  steps: { ru: 'Шаги настройки', en: 'Setup steps' },
  uploading: { ru: 'Загружаем фото…', en: 'Uploading photos…' },
} satisfies Texts;

/** What stands around each step of the guide. */
export function Frame({ step, children }: { step: Step; children: ReactNode }): ReactNode {
  const t = useT();
  useLayoutEffect(() => scrollToTop(), [step]);
  return (
    <div className={styles.frame}>
      <header className={styles.top}>
        <ol className={`${steps.steps} ${styles.steps}`} aria-label={t(TEXTS.steps)}>
          {STEPS.map((name, at) => (
            <li key={name} aria-current={name === step ? 'step' : undefined}>
              <span aria-hidden>{at < STEPS.indexOf(step) ? <Check /> : at + 1}</span>
              <b>{t(STEP_NAMES[name])}</b>
            </li>
          ))}
        </ol>
        <LanguageSwitch />
      </header>
      {children}
    </div>
  );
}

/** Ends a step's form. */
export const StepBar = observer(function StepBar({
  label,
  summary,
  onBack,
}: {
  label: Text;
  summary?: ReactNode;
  onBack?: () => void;
}): ReactNode {
  const [t, isUploading] = [useT(), hasUploads()];
  return (
    <ActionBar summary={isUploading ? <small>{t(TEXTS.uploading)}</small> : summary}>
      {onBack && (
        <Button variant="default" size="lg" disabled={isUploading} onClick={onBack}>
          {t(COMMON.back)}
        </Button>
      )}
      <SubmitButton miw={onBack ? undefined : '10rem'} disabled={isUploading}>
        {t(label)}
      </SubmitButton>
    </ActionBar>
  );
});
