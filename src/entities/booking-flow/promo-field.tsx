import { ActionIcon, Button } from '@mantine/core';
import { BadgeCheck, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import type { PromoResult } from '@contract/api/search';
import { Callout } from '@/components/callout';
import { TextBox } from '@/components/form/text-box';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './promos.module.css';

const TEXTS = {
  label: { ru: 'Промокод', en: 'Promo code' },
  apply: { ru: 'Применить', en: 'Apply' },
  chooseTariff: { ru: 'Выбрать тариф', en: 'Choose the rate' },
  remove: { ru: 'Убрать промокод', en: 'Remove the promo code' },
} satisfies Texts;

interface PromoFieldProps {
  /** The code that goes with searches and quotes; empty for none. */
  value: string;
  onChange: (code: string) => void;
  /** The `promo` of the latest search or quote. */
  result: PromoResult | null | undefined;
  /** Given while the code opens a tariff that no room has. */
  onChooseTariff?: () => void;
}

function PromoEntry({ value, onChange, result }: PromoFieldProps): ReactNode {
  const t = useT();
  const [formId, problemId] = [useId(), useId()];
  const [typed, setTyped] = useState(value);
  const problem = value !== '' && typed === value && result?.applied === false ? result.message : undefined;

  function type(text: string): void {
    setTyped(text.toUpperCase());
    if (text === '') onChange('');
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    onChange(typed);
  }

  return (
    <div>
      <div className={styles.entry}>
        <TextBox
          kind="code"
          form={formId}
          label={t(TEXTS.label)}
          maxLength={64}
          enterKeyHint="send"
          value={typed}
          error={problem !== undefined}
          aria-errormessage={problem && problemId}
          onChange={type}
          onBlur={() => onChange(typed)}
        />
        <Button variant="light" disabled={typed === ''} onClick={() => onChange(typed)}>
          {t(TEXTS.apply)}
        </Button>
      </div>
      {/* The field may stand inside the booking's form, which Enter must not submit, so it belongs to one of its own. */}
      {createPortal(<form id={formId} hidden onSubmit={submit} />, document.body)}
      {problem && (
        <p id={problemId} role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </div>
  );
}

/** Shows nothing in a hotel that has no codes. */
export function PromoField(props: PromoFieldProps): ReactNode {
  const { value, onChange, result, onChooseTariff } = props;
  const t = useT();
  if (!useHotel().features.includes('promo')) return null;
  if (value === '' || !(result?.applied || result?.tariffs)) return <PromoEntry {...props} />;
  return (
    <Callout
      icon={BadgeCheck}
      title={result.code}
      actions={
        <>
          {onChooseTariff && (
            <Button size="sm" onClick={onChooseTariff}>
              {t(TEXTS.chooseTariff)}
            </Button>
          )}
          <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.remove)} onClick={() => onChange('')}>
            <X />
          </ActionIcon>
        </>
      }
    >
      {result.message}
    </Callout>
  );
}
