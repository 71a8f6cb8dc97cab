import { Button } from '@mantine/core';
import { MonitorSmartphone, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import checkName from 'virtual:form/kioskName';
import type { FormValues, Output } from '@contract/api';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useApi } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';
import { EnrolmentCode } from './enrolment-code';
import { KioskCard } from './kiosk-card';
import styles from './kiosks.module.css';

const TEXTS = {
  title: { ru: 'Киоски', en: 'Kiosks' },
  add: { ru: 'Добавить киоск', en: 'Add a kiosk' },
  none: { ru: 'Киосков пока нет', en: 'No kiosks yet' },
  noneHint: {
    ru: 'Нажмите «Добавить киоск» и введите полученный код на его экране.',
    en: 'Press “Add a kiosk”, and enter the code on its screen.',
  },
  name: { ru: 'Название', en: 'Name' },
  nameHint: { ru: 'По нему вы поймёте, откуда зовёт гость', en: 'It tells you where a guest is calling from' },
  example: { ru: 'Холл, у лифта', en: 'Lobby, by the lift' },
  getCode: { ru: 'Получить код', en: 'Get a code' },
  lead: {
    ru: 'Здесь только киоски с приложением Foyer. Киоск, открытый в браузере, не виден со стойки и команд не принимает.',
    en: 'These are the kiosks that run the Foyer app. One that is opened in a browser is not listed, and takes no commands.',
  },
  enrolled: { ru: 'Киоск «{name}» подключён', en: '“{name}” is enrolled' },
} satisfies Texts;

type Offer = Output<'POST /desk/kiosks/code'> & { name: string; knownIds: number[] };

function AddKiosk({ kiosks, onDone }: { kiosks: Output<'GET /desk/kiosks'>; onDone: () => void }): ReactNode {
  const t = useT();
  const [offer, setOffer] = useState<Offer | null>(null);
  useReturnFocus();

  async function getCode({ name }: FormValues<'kioskName'>): Promise<void> {
    const code = await api('POST /desk/kiosks/code', { name });
    setOffer({ ...code, name: name.trim(), knownIds: kiosks.map(({ id }) => id) });
  }

  if (!offer) {
    return (
      <FormDialog
        staysOpen
        title={t(TEXTS.add)}
        size="30rem"
        submitLabel={t(TEXTS.getCode)}
        check={checkName}
        onSubmit={getCode}
        onClose={onDone}
      >
        <TextField
          name="name"
          label={t(TEXTS.name)}
          description={t(TEXTS.nameHint)}
          placeholder={t(TEXTS.example)}
          data-autofocus
        />
      </FormDialog>
    );
  }
  const isEnrolled = kiosks.some(({ id, name }) => name === offer.name && !offer.knownIds.includes(id));
  const success = isEnrolled && t(TEXTS.enrolled, { name: offer.name });
  return <EnrolmentCode title={t(TEXTS.add)} offer={offer} success={success} onClose={onDone} />;
}

export function KiosksPage(): ReactNode {
  const t = useT();
  const [isAdding, setAdding] = useState(false);
  // No event is sent when a kiosk goes offline, so the list is also polled.
  const reply = useApi('GET /desk/kiosks', undefined, {
    live: 'kiosks',
    quiet: true,
    refreshInterval: HEARTBEAT_MS,
  });
  const add = (
    <Button leftSection={<Plus />} onClick={() => setAdding(true)}>
      {t(TEXTS.add)}
    </Button>
  );
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} actions={add}>
      <Loaded reply={reply} empty={<Empty icon={MonitorSmartphone} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(kiosks) => (
          <div className={styles.cards}>
            {kiosks.map((kiosk) => (
              <KioskCard key={kiosk.id} kiosk={kiosk} />
            ))}
          </div>
        )}
      </Loaded>
      {isAdding && <AddKiosk kiosks={reply.data ?? []} onDone={() => setAdding(false)} />}
    </Page>
  );
}
