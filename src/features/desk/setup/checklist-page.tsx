import { type ReactNode, useLayoutEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { Sheet } from '@/entities/settings/sheet';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { scrollToTop } from '@/lib/scroll';
import { Chores, COSTS_PATH } from './chores';
import { CostsReview } from './costs-review';
import { useSettingsOnce } from './saving';
import { TrialPanel } from './trial-panel';

const TEXTS = {
  title: { ru: 'Что осталось сделать', en: 'Set-up checklist' },
  lead: {
    ru: 'Список следует за настройками: сделанное отмечается само.',
    en: 'Items are ticked off automatically as you complete the settings.',
  },
} satisfies Texts;

function Costs({ onLeave }: { onLeave: () => void }): ReactNode {
  return (
    <Loaded reply={useSettingsOnce()}>
      {(settings) => <CostsReview settings={settings} onSaved={onLeave} onBack={onLeave} />}
    </Loaded>
  );
}

export function ChecklistPage(): ReactNode {
  const [t, navigate, { sandbox }, [query, setQuery]] = [useT(), useNavigate(), useHotel(), useSearchParams()];
  const isCosts = query.get('step') === 'costs';
  useLayoutEffect(() => scrollToTop(), [isCosts]);
  if (isCosts) return <Costs onLeave={() => setQuery({})} />;
  return (
    <Sheet narrow>
      <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
        <Chores />
        {!sandbox && <TrialPanel asksFirst onCopied={() => navigate(COSTS_PATH)} />}
      </Page>
    </Sheet>
  );
}
