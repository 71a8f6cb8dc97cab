import { BadgeCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ExtraChoice } from '@contract/api/itinerary';
import type { Extra } from '@contract/api/search';
import { LEVELS } from '@contract/loyalty';
import { describePromo } from '@contract/promo-words';
import { asGroup, asList, asString, groupsAt, textIn } from '@contract/setting-paths';
import { Callout } from '@/components/callout';
import { Panel } from '@/components/page';
import { ProgrammeTerms } from '@/entities/account/programme-terms';
import { ExtrasPanel } from '@/entities/stay-pickers/extras-picker';
import { MealChoice } from '@/entities/stay-pickers/meal-choice';
import { useLanguage, useT } from '@/i18n/translate';
import { useEditor } from './editor';
import { numberOf, pictureOf, type Shown, sumOf, useTexts } from './preview-values';

/** Shown for a family with one child in each age group. */
export function MealPreview({ group }: Shown): ReactNode {
  const [{ name }, [chosen, choose]] = [useTexts(group), useState<string>()];
  const child_prices = groupsAt(group, 'childPrices').map(({ fromAge, toAge, price }) => ({
    from_age: numberOf(fromAge) ?? 0,
    to_age: numberOf(toAge) ?? numberOf(fromAge) ?? 0,
    price: sumOf(price),
  }));
  const meals = [{ id: asString(group.id), name, price: sumOf(group.price), child_prices }];
  return (
    <Panel>
      <MealChoice meals={meals} ages={child_prices.map(({ to_age }) => to_age)} value={chosen} onChange={choose} />
    </Panel>
  );
}

export function ExtraPreview({ group }: Shown): ReactNode {
  const [{ name, text }, [chosen, choose]] = [useTexts(group), useState<ExtraChoice[]>([])];
  const extra = {
    id: asString(group.id),
    name,
    description: text('description'),
    price: sumOf(group.price),
    per: (asString(group.per) || 'stay') as Extra['per'],
    max: numberOf(group.max) ?? 1,
    early_check_in: false,
  };
  return <ExtrasPanel extras={[extra]} chosen={chosen} onChange={choose} />;
}

/** As it stands once a guest has typed it. */
export function PromoPreview({ group }: Shown): ReactNode {
  const [language, { hotel }, { text }] = [useLanguage(), useEditor(), useTexts(group)];
  const opened = groupsAt(hotel, 'tariffs').filter(({ id }) => asList(group.tariffs).includes(id));
  const promo = {
    title: text('title'),
    percent: numberOf(group.percent) ?? undefined,
    amount: numberOf(group.amount) === null ? undefined : sumOf(group.amount),
    tariffs: opened.map(({ name, id }) => textIn(name, language) || asString(id)),
  };
  return (
    <Callout icon={BadgeCheck} title={asString(group.code) || '…'}>
      {describePromo(promo, language)}
    </Callout>
  );
}

export function LoyaltyPreview({ group }: Shown): ReactNode {
  const loyalty = asGroup(group.loyalty);
  const programme = {
    sale: numberOf(loyalty.memberDiscount) ?? 0,
    max_sale: numberOf(loyalty.maxPointsShare) ?? 0,
    levels: LEVELS.map((level) => {
      const { nights, earn, card } = asGroup(loyalty[level]);
      return { level, nights: numberOf(nights) ?? 0, earn_percent: numberOf(earn) ?? 0, guestcard: pictureOf(card) };
    }),
  };
  return <ProgrammeTerms programme={programme} t={useT()} />;
}
