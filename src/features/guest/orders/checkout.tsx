import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useRef } from 'react';
import { FormSpy } from 'react-final-form';
import { Link } from 'react-router-dom';
import check from 'virtual:form/orderDetails';
import { isName } from '@contract/names';
import { MAX_COMMENT_LENGTH } from '@contract/orders';
import { ActionBar } from '@/components/action-bar';
import { TextAreaField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel, WithAside } from '@/components/page';
import { Loading } from '@/components/states';
import type { Draft, OrderChoices } from '@/entities/orders/draft';
import { catalogPath } from '@/entities/orders/shops';
import { RESULTS } from '@/entities/orders/texts';
import { useWhen } from '@/entities/orders/use-when';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';
import { ChangeNotice } from './change-notice';
import { CheckoutSummary, OrderOutcome } from './checkout-summary';
import styles from './checkout.module.css';
import { PaymentFields } from './payment-fields';
import { RefusalNotice } from './refusal-notice';
import { TimePicker } from './time-picker';
import { type Terms, type TypedDetails, useCheckout } from './use-checkout';

const TEXTS = {
  meal: { ru: 'Оформление заказа', en: 'Your order' },
  backToMenu: { ru: 'К меню', en: 'Back to the menu' },
  backToList: { ru: 'Выбрать другое', en: 'Choose another' },
  when: { ru: 'Дата и время', en: 'Date and time' },
  comment: { ru: 'Комментарий', en: 'Comment' },
  spa: { ru: 'Например, масло без запаха', en: 'Unscented oil, say' },
  food: { ru: 'Например, без лука или детский стул', en: 'No onion, say, or a high chair' },
  service: { ru: 'Всё, что нам стоит знать', en: 'Anything that we should know' },
  noTime: { ru: 'Время не выбрано', en: 'No time chosen yet' },
  chooseTime: { ru: 'Выбрать время', en: 'Choose a time' },
  order: { ru: 'Заказать', en: 'Place order' },
  save: { ru: 'Сохранить', en: 'Save changes' },
} satisfies Texts;

interface CheckoutProps {
  draft: Draft;
  lead?: string;
  /** Choices that stand until the guest makes others. */
  implied?: OrderChoices;
  /** Fields that depend on whether the guest is in the house. */
  meal?: (terms: Terms) => ReactNode;
  /** Fields that decide the price, and so come first. */
  children?: ReactNode;
}

/** The one checkout of the spa, the restaurant and services. */
export const Checkout = observer(function Checkout({ draft, lead, implied, meal, children }: CheckoutProps): ReactNode {
  const [t, when, user] = [useT(), useWhen(), useUser()];
  const { quote, terms, refusal, send } = useCheckout(draft, implied);
  const timePanel = useRef<HTMLDivElement>(null);
  const { kind, changing } = draft;
  const { date, time, address, comment } = draft.choices;
  const name = draft.choices.name ?? (meal && user && isName(user.name) ? user.name : undefined);
  const moment = date && time ? when.moment(date, time) : null;
  const problem = quote.error ?? refusal;
  // The last price that was given is not the price of a basket that is refused.
  const priced = quote.error?.isOutcomeUnknown === false ? null : terms;

  function showTimes(): void {
    timePanel.current?.scrollIntoView({ block: 'center' });
    timePanel.current?.querySelector<HTMLElement>('input:checked')?.focus({ preventScroll: true });
  }

  return (
    <Page
      title={(kind !== 'food' && terms?.quote.lines[0]?.name) || t(TEXTS.meal)}
      lead={lead}
      actions={
        <Button component={Link} to={catalogPath(kind, changing)} variant="default" leftSection={<ArrowLeft />}>
          {t(kind === 'food' ? TEXTS.backToMenu : TEXTS.backToList)}
        </Button>
      }
    >
      <ChangeNotice draft={draft} />
      <SchemaForm<TypedDetails>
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
        <WithAside aside={priced && <CheckoutSummary terms={priced} />}>
          {children}
          <div ref={timePanel}>
            <Panel title={t(TEXTS.when)}>
              <TimePicker draft={draft} />
            </Panel>
          </div>
          {!terms && !problem && <Loading />}
          {terms && meal?.(terms)}
          {terms && <PaymentFields draft={draft} terms={terms} />}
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
            title={
              refusal && !refusal.isOutcomeUnknown ? t(changing ? RESULTS.notChanged : RESULTS.notSaved) : undefined
            }
          />
        )}
        <ActionBar
          summary={
            priced ? (
              <OrderOutcome terms={priced} note={moment ?? t(TEXTS.noTime)} />
            ) : (
              <small>{moment ?? t(TEXTS.noTime)}</small>
            )
          }
        >
          {moment ? (
            <SubmitButton disabled={!priced || quote.isLoading}>{t(changing ? TEXTS.save : TEXTS.order)}</SubmitButton>
          ) : (
            <Button size="lg" variant="light" onClick={showTimes}>
              {t(TEXTS.chooseTime)}
            </Button>
          )}
        </ActionBar>
      </SchemaForm>
    </Page>
  );
});
