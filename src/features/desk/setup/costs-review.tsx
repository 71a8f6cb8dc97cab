import type { ReactNode } from 'react';
import type { Settings } from '@contract/api/settings';
import { isSame } from '@contract/hotel-document';
import { COMMON } from '@/i18n/common';
import { Kept } from '@/lib/kept';
import { type CostValues, costValues, withCosts } from './cost-values';
import { CostsStep } from './costs-step';
import { Problems } from './problems';
import { readSettings, saveSettings, tickCosts, useSaving } from './saving';

const keptCosts = new Kept<{ revision: number; values: CostValues }>('costs');

/** The costs of a hotel that exists: after a copy from a trial, or from the checklist. */
export function CostsReview({
  settings: { revision, hotel },
  onSaved,
  onBack,
}: {
  settings: Settings;
  onSaved: () => Promise<void> | void;
  onBack?: () => void;
}): ReactNode {
  const { problems, attempt } = useSaving();
  const typed = keptCosts.read();

  async function save(chosen: CostValues): Promise<void> {
    const latest = await readSettings();
    const changed = withCosts(latest.hotel, costValues(hotel), chosen);
    if (!isSame(changed, latest.hotel)) await saveSettings({ ...latest, hotel: changed });
    await tickCosts();
    await onSaved();
  }

  return (
    <CostsStep
      hotel={hotel}
      typed={typed?.revision === revision ? typed.values : undefined}
      submitLabel={COMMON.save}
      onBack={onBack}
      onType={(values) => keptCosts.write({ revision, values })}
      onSubmit={(chosen) => attempt(() => save(chosen))}
    >
      <Problems messages={problems} />
    </CostsStep>
  );
}
