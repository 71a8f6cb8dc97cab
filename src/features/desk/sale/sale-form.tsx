import { Alert } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import checkSale from 'virtual:form/deskSale';
import { ActionBar } from '@/components/action-bar';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { ValuesWatch } from '@/components/form/values-watch';
import { Panel, WithAside } from '@/components/page';
import { DealFields } from '@/entities/desk/deal-fields';
import styles from '@/entities/desk/panels.module.css';
import { QuoteRefusal } from '@/entities/desk/quote-refusal';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { OverriddenRules } from '@/entities/prices/overridden-rules';
import { PriceRows } from '@/entities/prices/price-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError, isRefusal } from '@/lib/api-error';
import { commit, useResumed } from '@/lib/commit';
import { Kept } from '@/lib/kept';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';
import { refresh, useApi } from '@/lib/use-api';
import { BuyerPanels } from './buyer-panels';
import { RoomsPanel } from './rooms-panel';
import { type SaleValues, wishOf } from './sale-values';

const TEXTS = {
  price: { ru: 'Цена', en: 'Price' },
  book: { ru: 'Забронировать', en: 'Book' },
  saved: { ru: 'Бронь сохранена', en: 'Booking saved' },
  notSaved: { ru: 'Бронь не сохранена', en: 'Booking not saved' },
  noRooms: { ru: 'Выберите даты и хотя бы один номер', en: 'Choose the dates and at least one room' },
  usual: { ru: 'по тарифу {sum}', en: 'standard price {sum}' },
  closed: {
    ru: 'На эти ночи продажи закрыты для гостей. Сотрудник забронировать может.',
    en: 'Sales are closed to guests on these nights. Staff can still book.',
  },
} satisfies Texts;

export function SaleForm({ name, blank }: { name: string; blank: Partial<SaleValues> }): ReactNode {
  const [t, format, navigate] = [useT(), useFormat(), useNavigate()];
  const [kept] = useState(() => new Kept<SaleValues>(`desk-sale ${name}`));
  const [values, setValues] = useState(() => kept.read() ?? (blank as SaleValues));
  // Leaving the screen discards the draft. A reload skips this clean-up, so the draft survives it.
  useEffect(() => () => kept.forget(), [kept]);
  useEffect(() => kept.write(values), [kept, values]);

  const wish = wishOf(values);
  const reply = useApi('POST /desk/sale/quote', wish, {
    quiet: true,
    keepPreviousData: true,
    live: ['booking', 'rooms'],
  });
  const quote = wish && !reply.error ? reply.data : undefined;
  const options = { about: 'booking', failure: TEXTS.notSaved, draft: name } as const;

  async function settle(booking: Promise<{ number_booking: string }>): Promise<void> {
    try {
      const { number_booking } = await booking;
      notices.success(TEXTS.saved);
      await navigate(bookingPath(number_booking), { replace: true });
    } catch (error) {
      if (!isRefusal(error, 'already_booked')) throw error;
      await navigate(bookingPath(String((error as ApiError).details.number_booking)), { replace: true });
    } finally {
      void refresh('POST /desk/sale/quote', 'GET /desk/sale/rooms');
    }
  }
  const isResuming = useResumed('POST /desk/sale', options, settle);

  async function book({ by_invoice: _byInvoice, deal_kind: _kind, rooms = [], ...typed }: SaleValues): Promise<void> {
    if (!quote) return notices.error(TEXTS.noRooms);
    await settle(commit('POST /desk/sale', { ...typed, rooms, total: quote.total, draft: name }, options));
  }

  const price = (
    <Panel title={t(TEXTS.price)}>
      <DealFields mayBeNone />
      {quote && (
        <PriceRows
          acrossRooms
          price={quote}
          totalHint={quote.usual_total !== quote.total && t(TEXTS.usual, { sum: format.money(quote.usual_total) })}
        />
      )}
      {quote?.closed && <Alert color="yellow">{t(TEXTS.closed)}</Alert>}
      <OverriddenRules rules={quote?.overridden} />
    </Panel>
  );
  const summary = quote ? (
    <OutcomeSummary
      outcome={{ to_pay: quote.to_pay, paid: quote.total - quote.to_pay }}
      when={values.by_invoice ? 'invoice' : 'hotel'}
      total={quote.total}
      cancelling={quote.cancellation_cost}
    />
  ) : wish ? (
    <QuoteRefusal error={reply.error} />
  ) : (
    !values.rooms?.length && t(TEXTS.noRooms)
  );

  return (
    <SchemaForm<SaleValues>
      onlyByButton
      check={checkSale}
      initialValues={values}
      onSubmit={book}
      className={styles.column}
    >
      <ValuesWatch onChange={setValues} />
      <WithAside aside={price}>
        <RoomsPanel values={values} quote={quote} />
        <BuyerPanels />
      </WithAside>
      <ActionBar summary={summary}>
        <SubmitButton disabled={isResuming || (wish !== null && (!quote || reply.isLoading))}>
          {t(TEXTS.book)}
        </SubmitButton>
      </ActionBar>
    </SchemaForm>
  );
}
