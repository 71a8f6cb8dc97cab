import type { ReactNode } from 'react';
import type { Quote } from '@contract/api/search';
import { FieldGrid } from '@/components/form/fields';
import { Panel } from '@/components/page';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { PointsField } from './points-field';
import { PromoField } from './promo-field';

const TEXTS = {
  promo: { ru: 'Есть промокод?', en: 'Have a promo code?' },
  withPoints: { ru: 'Скидки и баллы', en: 'Discounts and points' },
} satisfies Texts;

interface DiscountsPanelProps {
  quote: Quote;
  promo: string;
  points: number;
  onChange: (changes: { promo?: string; points?: number }) => void;
  onChooseTariff: () => void;
}

/** The promo code and the points of a booking that is being made, or nothing if neither can be used. */
export function DiscountsPanel({ quote, promo, points, onChange, onChooseTariff }: DiscountsPanelProps): ReactNode {
  const t = useT();
  if (!useHotel().features.includes('promo') && quote.max_points === 0) return null;
  const isTariffUnused = quote.promo?.tariffs?.every(({ id }) => quote.rooms.every(({ tariff }) => tariff !== id));
  return (
    <Panel title={t(quote.max_points > 0 ? TEXTS.withPoints : TEXTS.promo)}>
      <FieldGrid>
        <PromoField
          value={promo}
          result={quote.promo}
          onChange={(code) => onChange({ promo: code })}
          onChooseTariff={isTariffUnused ? onChooseTariff : undefined}
        />
        <PointsField
          value={points}
          max={quote.max_points}
          balance={quote.points_balance}
          onChange={(wanted) => onChange({ points: wanted })}
        />
      </FieldGrid>
    </Panel>
  );
}
