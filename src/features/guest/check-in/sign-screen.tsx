import { Button, Checkbox, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/agreement';
import type { Signature } from '@contract/traveller-schema';
import { fullName } from '@contract/names';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { AgreementField } from '@/entities/legal/agreement-field';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { SignatureBox } from '@/entities/travellers/signature-box';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import styles from './check-in.module.css';
import { StepPage } from './step-page';
import type { StepProps } from './step-props';

const TEXTS = {
  title: { ru: 'Правила и подпись', en: 'House rules and signature' },
  lead: { ru: 'В анкете: {names}.', en: 'For {names}.' },
  rules: { ru: 'Принимаю правила проживания', en: 'I accept the house rules' },
  consent: {
    ru: 'Даю согласие на обработку данных для регистрации',
    en: 'I consent to the processing of this data for registration',
  },
  onPaper: { ru: 'Подпишу на бумаге у администратора', en: 'I will sign on paper at reception' },
  unsigned: { ru: 'Распишитесь в рамке', en: 'Sign in the box' },
  sign: { ru: 'Подписать', en: 'Sign' },
} satisfies Texts;

export function SignScreen({
  onBack,
  onSigned,
  ...step
}: StepProps & { onBack: () => void; onSigned: () => void }): ReactNode {
  const t = useT();
  const [signature, setSignature] = useState<Signature>([]);
  const [isOnPaper, setOnPaper] = useState(false);
  const [wasTried, setTried] = useState(false);
  const isUnsigned = !isOnPaper && signature.length === 0;
  const names = step.room.places.flatMap(({ person }) => (person ? fullName(person) : [])).join(', ');

  async function sign(agreed: { rules: true; consent: true }): Promise<void> {
    setTried(true);
    if (isUnsigned) return;
    await takeStep('POST /arrival/sign', { ...step.byRoom, ...agreed, signature: isOnPaper ? [] : signature });
    onSigned();
  }

  return (
    <StepPage {...step} title={t(TEXTS.title)} lead={t(TEXTS.lead, { names })}>
      <Panel>
        <SchemaForm check={check} onSubmit={sign}>
          <Stack>
            {(['rules', 'consent'] as const).map((document) => (
              <AgreementField key={document} name={document} label={t(TEXTS[document])} document={document} />
            ))}
            <SignatureBox onChange={setSignature} />
            <Checkbox
              label={<span>{t(TEXTS.onPaper)}</span>}
              checked={isOnPaper}
              onChange={({ target }) => setOnPaper(target.checked)}
            />
            {wasTried && isUnsigned && <Problem>{t(TEXTS.unsigned)}</Problem>}
            <div className={styles.buttons}>
              <SubmitButton>{t(TEXTS.sign)}</SubmitButton>
              <Button size="lg" variant="default" onClick={onBack}>
                {t(COMMON.back)}
              </Button>
            </div>
          </Stack>
        </SchemaForm>
      </Panel>
    </StepPage>
  );
}
