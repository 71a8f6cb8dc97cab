import type { ReactNode } from 'react';
import type { ChangeQuote } from '@contract/api/bookings';
import type { Kopecks } from '@contract/money';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  was: { ru: 'Было {sum}', en: 'Previously {sum}' },
} satisfies Texts;

/** What a change does to the guest's money, for the guest's screen and the desk's. */
export function ChangeSummary({ quote, hasArrived }: { quote: ChangeQuote; hasArrived: boolean }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { total, cancellation_cost: cost } = quote.price;
  return (
    <OutcomeSummary
      outcome={quote}
      prepayment={quote.prepayment}
      when={quote.prepay ? 'now' : 'later'}
      total={total}
      // With a penalty, a lower price is no saving, and must not look like one.
      notes={[
        quote.difference !== 0 && quote.penalty === 0 && t(TEXTS.was, { sum: format.money(total - quote.difference) }),
      ]}
      cancelling={hasArrived ? 0 : cost}
    />
  );
}

/** The part of a change's request by which the server refuses whatever is no longer as it was shown. */
export function termsSeen({ price, penalty }: ChangeQuote): Record<'total' | 'penalty' | 'cancellation_cost', Kopecks> {
  return { total: price.total, penalty, cancellation_cost: price.cancellation_cost };
}
