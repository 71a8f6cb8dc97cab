import { Button } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useRef } from 'react';
import { FormSpy } from 'react-final-form';
import check from 'virtual:form/orderDetails';
import { isName } from '@contract/names';
import { MAX_COMMENT_LENGTH } from '@contract/orders';
import { ActionBar } from '@/components/action-bar';
import { TextAreaField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel, WithAside } from '@/components/page';
import { Loading } from '@/components/states';
import { OnwardBar } from '@/entities/prices/onward-bar';
import { type Texts, useT } from '@/i18n/translate';
import { CheckoutSummary, OrderOutcome } from './checkout-summary';
import styles from './checkout.module.css';
import type { Draft } from './draft';
import { MealFields } from './meal-fields';
import { PaymentFields } from './payment-fields';
import { RefusalNotice } from './refusal-notice';
import { RESULTS } from './texts';
import { TimePicker } from './time-picker';
import type { CheckoutState, TypedDetails } from './use-checkout';
import { useWhen } from './use-when';

const TEXTS = {
  when: { ru: 'Дата и время', en: 'Date and time' },
  comment: { ru: 'Комментарий', en: 'Comment' },
  spa: { ru: 'Например, масло без запаха', en: 'For example, unscented oil' },
  food: { ru: 'Например, без лука или детский стул', en: 'For example, no onion, or a high chair' },
  service: { ru: 'Всё, что нам стоит знать', en: 'Anything we should know' },
  noTime: { ru: 'Время не выбрано', en: 'No time chosen yet' },
  chooseTime: { ru: 'Выбрать время', en: 'Choose a time' },
  order: { ru: 'Заказать', en: 'Place order' },
  save: { ru: 'Сохранить', en: 'Save changes' },
} satisfies Texts;

interface CheckoutFormProps {
  draft: Draft;
  checkout: CheckoutState;
  /** For a meal: whose name it is in unless another is typed, and how many it can be laid for. */
  meal?: { name: string; maxPersons: number };
  /** Fields that decide the price, and so come first. */
  children?: ReactNode;
}

/** The one checkout of the spa, the restaurant and services, for guests and for the desk. */
export const CheckoutForm = observer(function CheckoutForm({
  draft,
  checkout,
  meal,
  children,
}: CheckoutFormProps): ReactNode {
  const [t, when] = [useT(), useWhen()];
  const { terms, priced, isStale, problem, wasRefused, send } = checkout;
  const timePanel = useRef<HTMLDivElement>(null);
  const payment = useRef<HTMLDivElement>(null);
  const { kind, changing } = draft;
  const { date, time, address, comment } = draft.choices;
  const name = draft.choices.name ?? (meal && isName(meal.name) ? meal.name : undefined);
  const moment = date && time ? when.moment(date, time) : null;
  const note = moment ?? t(TEXTS.noTime);

  function showTimes(): void {
    timePanel.current?.scrollIntoView({ block: 'center' });
    timePanel.current?.querySelector<HTMLElement>('input:checked')?.focus({ preventScroll: true });
  }

  const chooseTime = moment ? null : (
    <Button size="lg" variant="light" onClick={showTimes}>
      {t(TEXTS.chooseTime)}
    </Button>
  );
  return (
    <SchemaForm<TypedDetails>
      // What was typed on another device comes in with the order's next version.
      key={changing?.version}
      onlyByButton
      check={check}
      initialValues={{ name, address, comment }}
      onSubmit={send}
      className={styles.form}
    >
      <FormSpy<TypedDetails>
        subscription={{ values: true }}
        onChange={({ values }) =>
          draft.choose({ name: values?.name, address: values?.address, comment: values?.comment })
        }
      />
      <WithAside
        aside={priced && <CheckoutSummary terms={priced} />}
        ending={<div ref={payment}>{terms && <PaymentFields draft={draft} terms={terms} />}</div>}
      >
        {children}
        <div ref={timePanel}>
          <Panel title={t(TEXTS.when)}>
            <TimePicker draft={draft} />
          </Panel>
        </div>
        {!terms && !problem && <Loading />}
        {terms && meal && <MealFields draft={draft} terms={terms} maxPersons={meal.maxPersons} />}
        <Panel>
          <TextAreaField
            name="comment"
            rows={2}
            label={t(TEXTS.comment)}
            placeholder={t(TEXTS[kind])}
            maxLength={MAX_COMMENT_LENGTH}
          />
        </Panel>
      </WithAside>
      {problem && (
        <RefusalNotice
          draft={draft}
          refusal={problem}
          title={wasRefused ? t(changing ? RESULTS.notChanged : RESULTS.notSaved) : undefined}
        />
      )}
      {/* The button that orders does not float, so nobody reaches it before the way to pay. */}
      <ActionBar atEnd summary={priced ? <OrderOutcome terms={priced} note={note} /> : <small>{note}</small>}>
        {chooseTime ?? (
          <SubmitButton disabled={!priced || isStale}>{t(changing ? TEXTS.save : TEXTS.order)}</SubmitButton>
        )}
      </ActionBar>
      <OnwardBar total={priced?.quote.total} note={note} ending={payment}>
        {chooseTime}
      </OnwardBar>
    </SchemaForm>
  );
});
