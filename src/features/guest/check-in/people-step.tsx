import { Button } from '@mantine/core';
import { Baby, Check, History, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ArrivalRoom } from '@contract/api/arrival';
import type { Traveller } from '@contract/traveller-schema';
import { fullName } from '@contract/names';
import { DOCUMENT_NAMES } from '@contract/traveller-words';
import { isForeigner } from '@contract/travellers';
import { ActionBar } from '@/components/action-bar';
import { Ahead } from '@/components/ahead';
import { Panel } from '@/components/page';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import styles from './check-in.module.css';
import { PersonScreen, TripScreen } from './person-screens';
import { SignScreen } from './sign-screen';
import { StepPage } from './step-page';
import { OnMyPhone } from './step-parts';
import type { StepProps } from './step-props';

const TEXTS = {
  title: { ru: 'Кто будет жить', en: 'Who is staying?' },
  lead: {
    ru: 'По закону нужен документ каждого гостя, и детей тоже.',
    en: 'By law, we need an identity document for every guest, including children.',
  },
  adult: { ru: 'Гость {n}', en: 'Guest {n}' },
  child: {
    ru: 'Ребёнок, {age, plural, =0 {до года} one {# год} few {# года} other {# лет}}',
    en: 'Child, {age, plural, =0 {under 1} other {aged #}}',
  },
  empty: { ru: 'Ещё не указан', en: 'Not entered yet' },
  fill: { ru: 'Заполнить', en: 'Fill in' },
  edit: { ru: 'Изменить', en: 'Change' },
  remove: { ru: 'Убрать', en: 'Remove' },
  known: { ru: 'Вы уже жили у нас', en: 'You have stayed with us before' },
  knownHint: {
    ru: 'Если документ прежний, достаточно подтвердить.',
    en: 'If the document is the same, just confirm it.',
  },
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  count: { ru: 'Указано гостей: {done} из {all}', en: '{done} of {all} entered' },
  later: {
    ru: 'Кто приедет позже, зарегистрируется на ресепшене',
    en: 'Anyone who comes later registers at reception',
  },
  phone: { ru: 'Заполнить на телефоне', en: 'Fill in on my phone' },
} satisfies Texts;

type Place = ArrivalRoom['places'][number];

type Known = ArrivalRoom['known'][number];

/** The first empty place, but a child's for a child. */
function placeFor({ is_minor }: Known, { places }: ArrivalRoom): number {
  const ofChild = places.findIndex(({ person, age }) => !person && age !== null);
  return is_minor && ofChild >= 0 ? ofChild : places.findIndex(({ person }) => !person);
}

/** The screen within this step is in the address, so that Back returns to the list. */
function useScreen(): [screen: string | null, show: (screen: string | null, replace?: boolean) => void] {
  const [query, setQuery] = useSearchParams();
  const others = [...query].filter(([name]) => name !== 'guests');
  return [
    query.get('guests'),
    (screen, replace) => setQuery(screen === null ? others : [...others, ['guests', screen]], { replace }),
  ];
}

function KnownPeople({
  arrival,
  room,
  byRoom,
  onForeigner,
}: StepProps & { onForeigner: (id: number) => void }): ReactNode {
  const t = useT();
  const confirm = useAction((known: Known) =>
    takeStep('POST /arrival/person', { ...byRoom, place: placeFor(known, room), known: known.id }),
  );
  const offered = room.known.filter(
    (known) =>
      !arrival.rooms
        .flatMap(({ places }) => places)
        .some(({ person }) => person && fullName(person) === fullName(known)),
  );
  if (room.places.every(({ person }) => person) || offered.length === 0) return null;
  return (
    <Panel title={t(TEXTS.known)}>
      <p className={styles.muted}>{t(TEXTS.knownHint)}</p>
      {offered.map((known) => (
        <div key={known.id} className={styles.row}>
          <History />
          <p>
            {fullName(known)}
            <small>{t(DOCUMENT_NAMES[known.document])}</small>
          </p>
          <Button
            aria-label={`${t(TEXTS.confirm)}: ${fullName(known)}`}
            onClick={() => (isForeigner(known) ? onForeigner(known.id) : confirm.run(known))}
          >
            {t(TEXTS.confirm)}
          </Button>
        </div>
      ))}
    </Panel>
  );
}

export function PeopleStep(step: StepProps): ReactNode {
  const { room, byRoom } = step;
  const t = useT();
  const [screen, show] = useScreen();
  // The server never sends a document back, so only what was typed on this page can be corrected rather than retyped.
  const [typed] = useState(() => new Map<number, Traveller>());
  const remove = useAction((place: number) =>
    takeStep('POST /arrival/person', { ...byRoom, place }).then(() => typed.delete(place)),
  );
  const nameOf = ({ age }: Place, index: number): string =>
    age === null ? t(TEXTS.adult, { n: index + 1 }) : t(TEXTS.child, { age });
  const done = room.places.filter(({ person }) => person).length;
  const isAll = done === room.places.length;

  const [index, known] = [Number(screen ?? NaN), room.known.find(({ id }) => screen === `known-${id}`)];
  const place = screen === '' ? undefined : room.places[index];
  const goOn = (after: number): void => {
    const next = room.places.findIndex(({ person }, at) => !person && at !== after);
    show(next < 0 ? 'sign' : room.known.length > 0 ? 'list' : String(next), true);
  };
  const signScreen = <SignScreen {...step} onBack={() => show('list', true)} onSigned={() => show(null, true)} />;
  const personScreen = (whose: Place, at: number): ReactNode => (
    <PersonScreen
      key={at}
      {...step}
      title={nameOf(whose, at)}
      place={at}
      typed={typed.get(at)}
      onBack={() => show('list', true)}
      onSaved={(person) => {
        typed.set(at, person);
        goOn(at);
      }}
    />
  );

  if (screen === 'sign' && done > 0) return signScreen;
  if (known && !isAll)
    return (
      <TripScreen
        {...step}
        known={known}
        place={placeFor(known, room)}
        onBack={() => show('list', true)}
        onSaved={goOn}
      />
    );
  if (place) return personScreen(place, index);

  return (
    <StepPage {...step} title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <KnownPeople {...step} onForeigner={(id) => show(`known-${id}`)} />
      <Panel>
        {room.places.map((each, at) => {
          const [{ person }, name] = [each, nameOf(each, at)];
          const label = t(person ? TEXTS.edit : TEXTS.fill);
          return (
            <div key={at} className={styles.row}>
              {person ? <Check /> : each.age === null ? <UserRound /> : <Baby />}
              <p>
                {person ? fullName(person) : name}
                <small>{t(person ? DOCUMENT_NAMES[person.document] : TEXTS.empty)}</small>
              </p>
              {person && (
                <Button
                  variant="subtle"
                  color="gray"
                  aria-label={`${t(TEXTS.remove)}: ${name}`}
                  onClick={() => remove.run(at)}
                >
                  {t(TEXTS.remove)}
                </Button>
              )}
              <Button
                variant={person ? 'default' : 'filled'}
                aria-label={`${label}: ${name}`}
                onClick={() => show(String(at))}
              >
                {label}
              </Button>
            </div>
          );
        })}
      </Panel>
      {isKiosk && room.access === 'proven' && (
        <div className={styles.buttons}>
          <OnMyPhone {...step} label={t(TEXTS.phone)} />
        </div>
      )}
      <DeskCalled request={room.request} />
      <Ahead>
        {room.places.slice(0, 1).map(personScreen)}
        {signScreen}
      </Ahead>
      <ActionBar
        summary={
          <>
            <strong>{t(TEXTS.count, { done, all: room.places.length })}</strong>
            {done > 0 && !isAll && <small>{t(TEXTS.later)}</small>}
          </>
        }
      >
        <Button
          size="lg"
          variant={isAll ? 'filled' : 'default'}
          disabled={done === 0}
          onClick={() => show(room.step === 'people' ? 'sign' : null)}
        >
          {t(COMMON.next)}
        </Button>
      </ActionBar>
    </StepPage>
  );
}
