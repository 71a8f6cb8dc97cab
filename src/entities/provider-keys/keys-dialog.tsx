import styles from './provider-keys.module.css';
import { Button, Code, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-final-form';
import checkKeys from 'virtual:form/providerKeys';
import type { ProviderState } from '@contract/api/admin';
import { isSame } from '@contract/hotel-document';
import { isAddress, keysOfProvider } from '@contract/providers';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { hasFailed, type Tried, Verdict } from './verdict';
import { KEY_EXAMPLES, KEY_LABELS, PROVIDER_WORDS } from './words';

const TEXTS = {
  save: { ru: 'Проверить и сохранить', en: 'Test and save' },
  saveAnyway: { ru: 'Всё равно сохранить', en: 'Save anyway' },
  kept: { ru: 'Сохранён. Чтобы заменить, введите новый', en: 'Saved. Type a new one to replace it' },
  again: { ru: 'Адрес изменился, поэтому введите заново', en: 'The address has changed, so enter it again' },
  fixed: { ru: 'Задано на сервере', en: 'Set on the server' },
  otherAddress: { ru: 'Указать другой адрес API', en: 'Use another API address' },
  usual: { ru: 'Обычно не заполняют', en: 'Usually left empty' },
} satisfies Texts;

type Values = Record<string, string>;

const storedValues = ({ keys }: ProviderState): Values =>
  Object.fromEntries(keys.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])));

/** The form leaves an empty field out. That clears a plain key, and keeps a secret. */
function toSend(provider: ProviderState, typed: Values): Values {
  const cleared = Object.keys(storedValues(provider)).map((name) => [name, ''] as const);
  return { ...Object.fromEntries(cleared), ...typed };
}

function KeyFields({ provider }: { provider: ProviderState }): ReactNode {
  const t = useT();
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const stored = storedValues(provider);
  const keys = keysOfProvider(provider.id).map((key) => ({
    ...key,
    ...provider.keys.find(({ name }) => name === key.name),
    name: key.name,
  }));
  const addresses = keys.filter(({ kind, is_fixed }) => kind === 'url' && !is_fixed);
  const [showsAddresses, setShowsAddresses] = useState(addresses.some(({ is_set }) => is_set));
  const hasMoved = keys.some((key) => isAddress(key) && values[key.name] !== stored[key.name]);

  return (
    <>
      {keys
        .filter((key) => key.kind !== 'url' || (showsAddresses && addresses.includes(key)))
        .map(({ name, kind, is_fixed, is_set }) => {
          const hint = is_fixed
            ? TEXTS.fixed
            : kind === 'url'
              ? TEXTS.usual
              : kind === 'secret' && is_set && (hasMoved ? TEXTS.again : TEXTS.kept);
          return (
            <TextField
              key={name}
              name={name}
              kind={kind === 'secret' ? 'password' : 'text'}
              label={t(KEY_LABELS[name])}
              placeholder={hint ? t(hint) : KEY_EXAMPLES[name]}
              disabled={is_fixed}
              // A browser would otherwise fill in the admin's own login and password.
              autoComplete={kind === 'secret' ? 'new-password' : 'off'}
              autoCapitalize="none"
            />
          );
        })}
      {!showsAddresses && addresses.length > 0 && (
        <Button variant="subtle" color="gray" onClick={() => setShowsAddresses(true)}>
          {t(TEXTS.otherAddress)}
        </Button>
      )}
    </>
  );
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

/** The form shows a refusal that names a key at its field. */
function sayUnlessAtField(error: unknown): never {
  if (error instanceof ApiError && error.field === undefined) notices.error(error.message);
  throw error;
}

function Failure({ tried, typed, onSave }: { tried: Tried; typed: Values; onSave: () => Promise<void> }): ReactNode {
  const t = useT();
  const { values } = useFormState<Values>({ subscription: { values: true } });
  const save = useAction(onSave);
  if (!isSame(values, typed)) return null;
  return (
    <div ref={bringIntoView} className={styles.controls}>
      <Verdict tried={tried} />
      <Button variant="default" loading={save.isBusy} onClick={() => save.run()}>
        {t(TEXTS.saveAnyway)}
      </Button>
    </div>
  );
}

interface KeysDialogProps {
  provider: ProviderState;
  onSaved: (tried: Tried) => void;
  onClose: () => void;
}

/** Keys are tried first, so that a typo never takes the place of keys that work. */
export function KeysDialog({ provider, onSaved, onClose }: KeysDialogProps): ReactNode {
  const t = useT();
  const { public_url } = useHotel();
  const { title, where, callback } = PROVIDER_WORDS[provider.id];
  const [failure, setFailure] = useState<{ tried: Tried; typed: Values } | null>(null);

  async function save(typed: Values, tried: Tried): Promise<void> {
    await api('POST /desk/providers', { provider: provider.id, values: toSend(provider, typed) });
    await refresh('GET /desk/providers');
    onSaved(tried);
  }

  async function tryAndSave(typed: Values): Promise<void> {
    const asked = { provider: provider.id, values: toSend(provider, typed) };
    const tried = await api('POST /desk/providers/try', asked, { quiet: true }).catch(sayUnlessAtField);
    if (hasFailed(tried)) setFailure({ tried, typed });
    else await save(typed, tried);
  }

  return (
    <FormDialog<Values>
      staysOpen
      title={t(title)}
      size="36rem"
      submitLabel={t(TEXTS.save)}
      check={checkKeys}
      initialValues={storedValues(provider)}
      onSubmit={tryAndSave}
      onClose={onClose}
    >
      <Text c="dimmed">
        {t(where)}{' '}
        {callback && (
          <>
            {t(callback.label)} <Code className={styles.address}>{public_url + callback.path}</Code>
          </>
        )}
      </Text>
      <KeyFields provider={provider} />
      {failure && <Failure {...failure} onSave={() => save(failure.typed, failure.tried)} />}
    </FormDialog>
  );
}
