import { Button } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import { fullName } from '@contract/names';
import type { Traveller, Trip } from '@contract/traveller-schema';
import { SubmitButton } from '@/components/form/schema-form';
import { Panel } from '@/components/page';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { TravellerForm } from '@/entities/travellers/traveller-form';
import { TripForm } from '@/entities/travellers/trip-form';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import styles from './check-in.module.css';
import { StepPage } from './step-page';
import type { StepProps } from './step-props';

const TEXTS = {
  lead: { ru: 'Всё как в документе.', en: 'Please enter the details exactly as they appear in the document.' },
  child: {
    ru: 'Начните с даты рождения: от неё зависит, какой нужен документ.',
    en: 'Start with the date of birth, which determines the document we need.',
  },
  again: {
    ru: 'Сохранённый документ мы не показываем. Чтобы что-то исправить, введите его заново.',
    en: 'We never show a saved document. To correct anything, enter it again.',
  },
  trip: {
    ru: 'Паспорт у нас есть. Осталось рассказать об этой поездке.',
    en: 'We have the passport. Just tell us about this trip.',
  },
} satisfies Texts;

/** One misread is a slip of the hand. After this many, reception is called. */
const MISREADS_BEFORE_HELP = 2;

function Buttons({ onBack }: { onBack: () => void }): ReactNode {
  const t = useT();
  return (
    <div className={styles.buttons}>
      <SubmitButton>{t(COMMON.next)}</SubmitButton>
      <Button size="lg" variant="default" onClick={onBack}>
        {t(COMMON.back)}
      </Button>
    </div>
  );
}

interface PersonScreenProps extends StepProps {
  title: string;
  place: number;
  typed: Traveller | undefined;
  onBack: () => void;
  onSaved: (person: Traveller) => void;
}

export function PersonScreen({ title, place, typed, onBack, onSaved, ...step }: PersonScreenProps): ReactNode {
  const { arrival, room, byRoom } = step;
  const t = useT();
  const [isRetyped] = useState(!typed && Boolean(room.places[place]?.person));
  const misreads = useRef(0);
  const askForHelp = useAction(() => takeStep('POST /arrival/ask', { ...byRoom, reason: 'scan' }));
  const buyer = place === 0 && arrival.rooms[0] === room && arrival.guest.surname ? arrival.guest : undefined;

  async function save(person: Traveller): Promise<void> {
    await takeStep('POST /arrival/person', { ...byRoom, place, person });
    onSaved(person);
  }

  return (
    <StepPage
      {...step}
      title={title}
      lead={t(isRetyped ? TEXTS.again : room.places[place]?.age === null ? TEXTS.lead : TEXTS.child)}
    >
      <DeskCalled request={room.request} />
      <Panel>
        <TravellerForm
          initial={typed ?? room.places[place]?.person ?? buyer}
          onSubmit={save}
          onMisread={() => {
            misreads.current += 1;
            if (misreads.current === MISREADS_BEFORE_HELP) void askForHelp.run();
          }}
        >
          <Buttons onBack={onBack} />
        </TravellerForm>
      </Panel>
    </StepPage>
  );
}

interface TripScreenProps extends StepProps {
  known: ArrivalRoom['known'][number];
  place: number;
  onBack: () => void;
  onSaved: (place: number) => void;
}

export function TripScreen({ known, place, onBack, onSaved, ...step }: TripScreenProps): ReactNode {
  const t = useT();
  const save = (trip: Trip): Promise<void> =>
    takeStep('POST /arrival/person', { ...step.byRoom, place, known: known.id, trip }).then(() => onSaved(place));
  return (
    <StepPage {...step} title={fullName(known)} lead={t(TEXTS.trip)}>
      <Panel>
        <TripForm citizenship={known.citizenship} onSubmit={save}>
          <Buttons onBack={onBack} />
        </TripForm>
      </Panel>
    </StepPage>
  );
}
