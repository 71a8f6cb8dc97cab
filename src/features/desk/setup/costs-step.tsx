import check from 'virtual:form/firstCosts';
import styles from './setup.module.css';
import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import type { HotelDocument } from '@contract/hotel-document';
import type { Text } from '@contract/language';
import { MoneyField, PercentField } from '@/components/form/read-fields';
import { SchemaForm } from '@/components/form/schema-form';
import { ValuesWatch } from '@/components/form/values-watch';
import { Page, Panel } from '@/components/page';
import { useChecklist } from '@/entities/desk/checklist';
import { type Texts, useT } from '@/i18n/translate';
import { costProblems, type CostValues, costValues } from './cost-values';
import { type Cost, costGroups, type Figure } from './costs';
import { NumberField } from './fields';
import { StepBar } from './frame';

const TEXTS = {
  title: { ru: 'Что стоит отелю денег', en: 'What costs you money' },
  lead: {
    ru: 'Вот всё, что включено по умолчанию и может стоить вам денег. Оставьте, поправьте или выключите: передумать можно в любой момент.',
    en: 'This is everything that starts switched on and can cost you money. Keep it, adjust it or turn it off: you can change your mind at any time.',
  },
  noPayments: {
    ru: 'Онлайн-оплата пока не подключена. Без неё гости не смогут так забронировать сами.',
    en: 'Online payment is not connected yet. Until it is, guests cannot book this way by themselves.',
  },
} satisfies Texts;

function FigureField({ figure: { id, kind, label } }: { figure: Figure }): ReactNode {
  const field = { name: `figures.${id}`, label: useT()(label) };
  if (kind === 'percent') return <PercentField {...field} description={null} />;
  return kind === 'money' ? <MoneyField {...field} /> : <NumberField {...field} />;
}

function CostRow({ cost, takesPayments }: { cost: Cost; takesPayments: boolean }): ReactNode {
  const t = useT();
  const { id, icon: Icon, title, about, whenOff = about, turn, figures } = cost;
  const { input } = useField<boolean>(`on.${id}`, { type: 'checkbox' });
  return (
    <fieldset className={styles.cost} aria-label={t(title)} data-off={!input.checked || undefined}>
      <span className={styles.icon}>
        <Icon />
      </span>
      {turn ? (
        <Switch
          classNames={{ body: styles.switch, label: styles.name }}
          size="lg"
          label={t(title)}
          labelPosition="left"
          withThumbIndicator={false}
          checked={input.checked}
          onChange={input.onChange}
        />
      ) : (
        <p className={styles.name}>{t(title)}</p>
      )}
      <div className={styles.costBody}>
        <p className={styles.about}>{t(input.checked ? about : whenOff)}</p>
        {!input.checked && cost.leansOnPayments && !takesPayments && (
          <output className={styles.warning}>{t(TEXTS.noPayments)}</output>
        )}
        {input.checked && figures.length > 0 && (
          <div className={styles.figures}>
            {figures.map((figure) => (
              <FigureField key={figure.id} figure={figure} />
            ))}
          </div>
        )}
      </div>
    </fieldset>
  );
}

interface CostsStepProps {
  hotel: HotelDocument;
  typed: CostValues | undefined;
  submitLabel: Text;
  onType: (values: CostValues) => void;
  onBack?: () => void;
  onSubmit: (values: CostValues) => Promise<void>;
  /** Why the last save was refused. */
  children: ReactNode;
}

export function CostsStep({
  hotel,
  typed,
  submitLabel,
  onType,
  onBack,
  onSubmit,
  children,
}: CostsStepProps): ReactNode {
  const t = useT();
  const chores = useChecklist().data;
  const takesPayments = chores?.some(
    ({ chore, state }) => chore === 'payments' && (state === 'done' || state === 'demo'),
  );
  return (
    <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <SchemaForm<CostValues>
        check={check}
        className={styles.column}
        onlyByButton
        initialValues={typed ?? costValues(hotel)}
        read={(values) => ({ values, problems: costProblems(hotel, values) })}
        onSubmit={onSubmit}
      >
        <ValuesWatch onChange={onType} />
        {costGroups(hotel).map(({ title, costs }) => (
          <Panel key={title.en} title={t(title)}>
            {costs.map((cost) => (
              <CostRow key={cost.id} cost={cost} takesPayments={takesPayments ?? true} />
            ))}
          </Panel>
        ))}
        {children}
        <StepBar label={submitLabel} onBack={onBack} />
      </SchemaForm>
    </Page>
  );
}
