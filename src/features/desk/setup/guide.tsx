import checkHotel from 'virtual:form/firstHotel';
import checkRooms from 'virtual:form/firstRooms';
import type { Settings } from '@contract/api/settings';
import { Frame, type Step } from './frame';
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { type HotelDocument } from '@contract/hotel-document';
import { Page } from '@/components/page';
import { ActionBar } from '@/components/action-bar';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { isRefusal } from '@/lib/api-error';
import { Kept } from '@/lib/kept';
import { refresh } from '@/lib/use-api';
import { Chores } from './chores';
import { type CostValues, costValues, withCosts } from './cost-values';
import { CostsReview } from './costs-review';
import { CostsStep } from './costs-step';
import { HotelStep } from './hotel-step';
import { type HotelValues, newHotel, roomProblems, type RoomValues } from './new-hotel';
import { Problems } from './problems';
import { RoomsStep } from './rooms-step';
import { readSettings, saveSettings, tickCosts, useSaving, useSettingsOnce } from './saving';

const TEXTS = {
  open: { ru: 'Открыть отель', en: 'Open the hotel' },
  opened: { ru: 'Отель открыт', en: 'Your hotel is open' },
  openedLead: {
    ru: 'Гости уже могут бронировать. Остальное можно сделать сейчас или позже: этот список всегда есть в настройках.',
    en: 'Guests can book now. Do the rest now or later: this list is always in Settings.',
  },
  asGuest: { ru: 'Глазами гостя', en: 'See it as a guest' },
  toDesk: { ru: 'Перейти к стойке', en: 'Go to the desk' },
  forestalled: { ru: 'Отель уже открыт', en: 'The hotel is already open' },
  forestalledHint: {
    ru: 'Пока вы заполняли эти шаги, настройки сохранили в другом окне. Заменить их вашими? Прежние останутся в истории.',
    en: 'While you were filling this in, settings were saved from another window. Replace them with yours? They will stay in the history.',
  },
  replace: { ru: 'Заменить моими', en: 'Replace with mine' },
} satisfies Texts;

/** Each step's form as it was typed, mistakes and all. */
interface Draft {
  hotel?: HotelValues;
  rooms?: RoomValues;
  costs?: CostValues;
}

const kept = new Kept<Draft>('first-run');

function useSteps(): [wanted: string | null, go: (step: Step, replace?: boolean) => void] {
  const [query, setQuery] = useSearchParams();
  return [query.get('step'), (step, replace) => setQuery({ step }, { replace })];
}

/** Nothing is saved, and so nothing is on sale, until the costs have been shown. */
function NewHotel({ blank, onSaved }: { blank: HotelDocument; onSaved: (next: Step) => Promise<void> }): ReactNode {
  const t = useT();
  const [wanted, go] = useSteps();
  const { problems, attempt } = useSaving();
  const [forestalled, setForestalled] = useState<Settings | null>(null);
  const { hotel, rooms, costs } = kept.read() ?? {};
  const keep = (part: Draft): void => kept.write({ ...kept.read(), ...part });

  async function save(settings: Settings): Promise<void> {
    try {
      await saveSettings(settings);
    } catch (error) {
      if (!isRefusal(error, 'stale_revision')) throw error;
      return setForestalled({ ...settings, revision: (await readSettings()).revision });
    }
    await tickCosts();
    kept.forget();
    await onSaved('done');
  }

  async function copied(): Promise<void> {
    kept.forget();
    await onSaved('costs');
  }

  // Shows the first step unless it is valid: a typed address or the browser's Forward could skip it.
  if ((wanted !== 'rooms' && wanted !== 'costs') || !hotel || !checkHotel(hotel)) {
    return (
      <Frame step="hotel">
        <HotelStep
          typed={hotel}
          onType={(values) => keep({ hotel: values })}
          onSubmit={() => go('rooms')}
          onCopied={copied}
        />
      </Frame>
    );
  }
  if (wanted === 'rooms' || !rooms || !checkRooms(rooms) || Object.keys(roomProblems(rooms)).length > 0) {
    return (
      <Frame step="rooms">
        <RoomsStep
          typed={rooms}
          onType={(values) => keep({ rooms: values })}
          onBack={() => go('hotel')}
          onSubmit={() => go('costs')}
        />
      </Frame>
    );
  }
  return (
    <Frame step="costs">
      <CostsStep
        hotel={blank}
        typed={costs}
        submitLabel={TEXTS.open}
        onType={(values) => keep({ costs: values })}
        onBack={() => go('rooms')}
        onSubmit={(chosen) =>
          attempt(() =>
            save({ revision: 0, hotel: withCosts(newHotel(blank, hotel, rooms), costValues(blank), chosen) }),
          )
        }
      >
        <Problems messages={problems} />
      </CostsStep>
      <ConfirmDialog
        opened={forestalled !== null}
        danger
        title={t(TEXTS.forestalled)}
        confirmLabel={t(TEXTS.replace)}
        onConfirm={async () => forestalled && (await attempt(() => save(forestalled)))}
        onClose={() => setForestalled(null)}
      >
        <p>{t(TEXTS.forestalledHint)}</p>
      </ConfirmDialog>
    </Frame>
  );
}

function Opened(): ReactNode {
  const t = useT();
  return (
    <Page narrow title={t(TEXTS.opened)} lead={t(TEXTS.openedLead)}>
      <Chores />
      <ActionBar>
        <Button component={Link} to="/booking/index" variant="default" size="lg">
          {t(TEXTS.asGuest)}
        </Button>
        <Button component={Link} to="/desk" size="lg">
          {t(TEXTS.toDesk)}
        </Button>
      </ActionBar>
    </Page>
  );
}

function Steps({ first }: { first: Settings }): ReactNode {
  const [settings, setSettings] = useState(first);
  const [wanted, go] = useSteps();

  async function moveOn(next: Step): Promise<void> {
    const saved = await readSettings();
    await refresh('GET /hotel');
    setSettings(saved);
    go(next, true);
  }

  if (settings.revision === 0) return <NewHotel blank={settings.hotel} onSaved={moveOn} />;
  if (wanted === 'costs') {
    return (
      <Frame step="costs">
        <CostsReview settings={settings} onSaved={() => moveOn('done')} />
      </Frame>
    );
  }
  return (
    <Frame step="done">
      <Opened />
    </Frame>
  );
}

/** The steps after the account. */
export function Guide(): ReactNode {
  return <Loaded reply={useSettingsOnce()}>{(settings) => <Steps first={settings} />}</Loaded>;
}
