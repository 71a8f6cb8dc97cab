import styles from './provider-keys.module.css';
import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ProviderState } from '@contract/api/admin';
import { keysOfProvider, PROVIDER_NAMES, type ProviderId } from '@contract/providers';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Problem } from '@/components/problem';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import { KeysDialog } from './keys-dialog';
import { type Tried, Verdict } from './verdict';

const TEXTS = {
  connect: { ru: 'Подключить', en: 'Connect' },
  change: { ru: 'Изменить', en: 'Change' },
  enterAgain: { ru: 'Ввести заново', en: 'Enter again' },
  try: { ru: 'Проверить', en: 'Test the keys' },
  remove: { ru: 'Отключить', en: 'Disconnect' },
  removeTitle: { ru: 'Отключить {name}?', en: 'Disconnect {name}?' },
  removeHint: {
    ru: 'Foyer забудет ключи и сразу перестанет пользоваться этим сервисом. Чтобы подключить его снова, ключи нужно будет ввести заново.',
    en: 'Foyer will forget the keys and stop using this provider at once. To connect it again, you will need to enter them again.',
  },
  demo: {
    ru: 'В пробном отеле имитируется, ключи не нужны.',
    en: 'Simulated in a trial, so it needs no keys.',
  },
  fixed: { ru: 'Ключи заданы на сервере.', en: 'The keys are set on the server.' },
} satisfies Texts;

interface ProviderFormProps {
  provider: ProviderId;
  onSaved?: () => void;
}

function Controls({ provider, onSaved }: Pick<ProviderFormProps, 'onSaved'> & { provider: ProviderState }): ReactNode {
  const t = useT();
  const { id, state, keys, needs } = provider;
  const [dialog, setDialog] = useState<'keys' | 'remove' | null>(null);
  const [tried, setTried] = useState<Tried | null>(null);
  const tryAgain = useAction(async () => {
    setTried(null);
    setTried(await api('POST /desk/providers/try', { provider: id }));
  });
  const isFixed = keysOfProvider(id).every(
    ({ name, isOptional }) => isOptional || keys.some((key) => key.name === name && key.is_fixed),
  );
  const isEntered = keys.some(({ is_set, is_fixed }) => is_set && !is_fixed) || state === 'lost';

  function finish(outcome: Tried | null): void {
    setTried(outcome);
    setDialog(null);
    onSaved?.();
  }

  async function remove(): Promise<void> {
    await api('POST /desk/providers/remove', { provider: id });
    await refresh('GET /desk/providers');
    finish(null);
  }

  if (state === 'demo') return <Text c="dimmed">{t(TEXTS.demo)}</Text>;
  return (
    <div className={styles.controls}>
      {needs.map((need) => (
        <Problem key={need}>{need}</Problem>
      ))}
      {tried && <Verdict tried={tried} />}
      {isFixed && <Text c="dimmed">{t(TEXTS.fixed)}</Text>}
      <div className={styles.buttons}>
        {state === 'on' && (
          <Button variant="default" loading={tryAgain.isBusy} onClick={() => tryAgain.run()}>
            {t(TEXTS.try)}
          </Button>
        )}
        {!isFixed && (
          <Button variant={state === 'on' ? 'default' : 'filled'} onClick={() => setDialog('keys')}>
            {t({ on: TEXTS.change, off: TEXTS.connect, lost: TEXTS.enterAgain }[state])}
          </Button>
        )}
        {isEntered && (
          <Button variant="subtle" color="red" px="sm" onClick={() => setDialog('remove')}>
            {t(TEXTS.remove)}
          </Button>
        )}
      </div>
      {dialog === 'keys' && <KeysDialog provider={provider} onSaved={finish} onClose={() => setDialog(null)} />}
      <ConfirmDialog
        opened={dialog === 'remove'}
        danger
        title={t(TEXTS.removeTitle, { name: t(PROVIDER_NAMES[id]) })}
        confirmLabel={t(TEXTS.remove)}
        onConfirm={remove}
        onClose={() => setDialog(null)}
      >
        <p>{t(TEXTS.removeHint)}</p>
      </ConfirmDialog>
    </div>
  );
}

/** Enters, tries and removes one provider's keys. Only for those who may change the settings. */
export function ProviderForm({ provider, onSaved }: ProviderFormProps): ReactNode {
  const reply = useApi('GET /desk/providers');
  return (
    <Loaded reply={reply}>
      {({ providers }) =>
        providers
          .filter(({ id }) => id === provider)
          .map((state) => <Controls key={state.id} provider={state} onSaved={onSaved} />)
      }
    </Loaded>
  );
}
