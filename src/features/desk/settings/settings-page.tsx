import { SECTIONS } from '@/entities/settings/sections';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useState } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { Settings } from '@contract/api/settings';
import { Loaded } from '@/components/states';
import { doorsOf } from '@/entities/settings/doors';
import { SettingsDraft } from '@/entities/settings/draft';
import { SETTINGS_PATH } from '@/entities/settings/places';
import { useLanguage } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { type Editor, EditorContext } from './editor';
import { HistoryView } from './history-view';
import { SettingsHome } from './home';
import { SaveBar } from './save-bar';
import { SectionView } from './section-view';

const Editing = observer(function Editing({
  latest,
  onLatest,
}: {
  latest: Settings;
  onLatest: (settings: Settings) => void;
}): ReactNode {
  const [language, { today }, { section: id }] = [useLanguage(), useHotel(), useParams()];
  const [draft] = useState(() => new SettingsDraft());
  useEffect(() => draft.follow(latest), [draft, latest]);
  const { base = latest, hotel = latest.hotel, problems = [] } = draft.work ?? {};
  const editor: Editor = {
    language,
    today,
    hotel,
    saved: base.hotel,
    lostListings: latest.lost_listings ?? [],
    doors: doorsOf(base.hotel),
    edits: draft.edits,
    problems,
    set: (path, value) => draft.set(latest, path, value),
  };
  const bar = <SaveBar draft={draft} onLatest={onLatest} />;
  const section = SECTIONS.find((one) => one.id === id);
  if (id !== undefined && id !== 'history' && !section) return <Navigate to={SETTINGS_PATH} replace />;
  return (
    <EditorContext value={editor}>
      {section ? (
        <SectionView section={section} bar={bar} />
      ) : id ? (
        <HistoryView present={latest.revision} bar={bar} />
      ) : (
        <SettingsHome bar={bar} />
      )}
    </EditorContext>
  );
});

export function SettingsPage(): ReactNode {
  const reply = useApi('GET /desk/settings');
  return (
    <Loaded reply={reply}>
      {(latest) => <Editing latest={latest} onLatest={(settings) => void reply.mutate(settings)} />}
    </Loaded>
  );
}
