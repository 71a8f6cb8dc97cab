import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useField } from 'react-final-form';
import type { PaymentChoice } from '@contract/api/itinerary';
import type { Quote } from '@contract/api/search';
import { ActionBar } from '@/components/action-bar';
import { SubmitButton } from '@/components/form/schema-form';
import { OutcomeSummary, type PayWhen } from '@/entities/prices/outcome-summary';
import type { ItineraryDraft } from '@/entities/stay-pickers/draft';
import { describeItinerary } from '@/entities/stay-pickers/stay-words';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import styles from './booking.module.css';

const TEXTS = {
  confirm: { ru: 'Забронировать', en: 'Confirm booking' },

  applied: { ru: 'Промокод применён. Теперь итого {sum}', en: 'The promo code is applied. The total is now {sum}' },
  notApplied: { ru: 'Промокод не применён. Итого {sum}', en: 'The promo code is not applied. The total is {sum}' },
} satisfies Texts;

const WHEN: Record<PaymentChoice, PayWhen> = { online: 'now', part: 'now', hotel: 'hotel', invoice: 'invoice' };

/** A code that is left in its box is applied as Confirm is pressed, and that press must not look lost. */
function usePromoNotice({ promo, total }: Quote): void {
  const [t, format] = [useT(), useFormat()];
  const shown = useRef(promo?.code);
  const tell = useEffectEvent(() => {
    const sum = format.money(total);
    if (promo?.applied) notices.success(t(TEXTS.applied, { sum }));
    else if (promo?.tariffs) notices.success(promo.message);
    else if (promo) notices.warning(t(TEXTS.notApplied, { sum }));
  });
  useEffect(() => {
    if (shown.current !== promo?.code) tell();
    shown.current = promo?.code;
  }, [promo?.code]);
}

interface DetailsBarProps {
  quote: Quote;
  itinerary: ItineraryDraft;
  /** The quote is for earlier choices. */
  isStale: boolean;
  onBack: () => void;
}

export function DetailsBar({ quote, itinerary, isStale, onBack }: DetailsBarProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const payment = useField<PaymentChoice>('payment', { subscription: { value: true } }).input.value;

  usePromoNotice(quote);
  const summary = (
    <OutcomeSummary
      key={quote.promo?.code}
      outcome={{ to_pay: quote.total }}
      when={WHEN[payment]}
      prepayment={payment === 'part' ? quote.prepayment : undefined}
      cancelling={quote.cancellation_cost}
      notes={[describeItinerary(format, itinerary)]}
    />
  );
  return (
    <ActionBar atEnd summary={summary}>
      <Button size="lg" variant="default" className={styles.wideOnly} leftSection={<ArrowLeft />} onClick={onBack}>
        {t(COMMON.back)}
      </Button>
      <SubmitButton disabled={isStale}>{t(TEXTS.confirm)}</SubmitButton>
    </ActionBar>
  );
}
