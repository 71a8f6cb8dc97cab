import type { Input, Output } from '@contract/api';
import type { ProviderState } from '@contract/api/admin';
import type { Language, Text } from '@contract/language';
import { keysOfProvider, PROVIDER_IDS, type ProviderId, type ProviderKey } from '@contract/providers';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context, Environment } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { enteredVariables, isFixedByEnvironment, missingKeys, unmetNeeds } from '../../providers/keys';
import { tryKeys } from '../../providers/try-keys';
import { recordAction } from '../../services/audit/record';
import { enteredValues } from '../../services/settings/in-force';
import { channelsWithLostFeeds, hasLostSecret } from '../../services/settings/lost-secrets';
import { lockSettings, settleChange, writeEntered, writeSecret } from '../../services/settings/store';
import { readStored, type Stored } from '../../services/settings/stored';
import { withTypedKeys } from './typed-keys';

const CHOOSE_LOCKS: Text = {
  ru: 'Чтобы гости получали коды, выберите TTLock в настройках замков',
  en: 'For guests to get codes, choose TTLock in the settings of the locks',
};

/** A trial may read a hotel's real bookings. It never takes real money, or calls and writes to real people. */
const isSimulated = ({ sandbox }: Context, id: ProviderId): boolean => sandbox && id !== 'travelline';

function assertReal(ctx: Context, id: ProviderId): void {
  if (!isSimulated(ctx, id)) return;
  throw new Refusal(409, 'demo_provider', {
    ru: 'В пробном отеле этот сервис имитируется. Ключи вводят в настоящем отеле',
    en: 'A trial only simulates this provider. Its keys are entered in the live hotel',
  });
}

function presentProvider(ctx: Context, stored: Stored, id: ProviderId, language: Language): ProviderState {
  const [{ env }, entered] = [ctx.fixed, enteredValues(stored)];
  const keys = keysOfProvider(id).map((key) => {
    const is_fixed = isFixedByEnvironment(env, id, key);
    const value = is_fixed || key.kind === 'secret' ? null : (entered[key.name] ?? null);
    return { name: key.name, value, is_set: is_fixed || Boolean(entered[key.name]), is_fixed };
  });
  const added = enteredVariables(env, entered, id);
  const byEnvironment = keysOfProvider(id).some((key) => !key.isOptional && isFixedByEnvironment(env, id, key));
  const isOn = byEnvironment || Object.keys(added).length > 0;
  const needs = unmetNeeds(added, ctx.hotel).map(({ text }) => text);
  if (id === 'locks' && isOn && ctx.hotel.locks?.provider !== 'ttlock') needs.push(CHOOSE_LOCKS);
  const state = isSimulated(ctx, id) ? 'demo' : hasLostSecret(env, stored, id) ? 'lost' : isOn ? 'on' : 'off';
  return { id, state, keys, needs: needs.map((need) => need[language]) };
}

export async function presentProviders(ctx: Context, language: Language): Promise<Output<'GET /desk/providers'>> {
  const stored = await readStored(ctx.db);
  return {
    providers: PROVIDER_IDS.map((id) => presentProvider(ctx, stored, id, language)),
    lost_feeds: channelsWithLostFeeds(stored).map((name) => name[language]),
  };
}

const required = ({ name }: ProviderKey): Refusal => invalid(name, { ru: 'заполните это поле', en: 'fill this in' });

async function store(tx: Tx, id: ProviderId, values: Environment): Promise<void> {
  for (const { name, kind } of keysOfProvider(id)) {
    if (kind === 'secret') await writeSecret(tx, name, values[name]);
    await writeEntered(tx, name, kind === 'secret' && name in values ? null : values[name]);
  }
  await settleChange(tx, tx.hotel);
}

export async function saveKeys(tx: Tx, { provider, values }: Input<'POST /desk/providers'>): Promise<void> {
  assertReal(tx, provider);
  const next = withTypedKeys(tx.fixed.env, enteredValues(await lockSettings(tx)), provider, values);
  const absent = missingKeys(tx.fixed.env, next, provider).find(({ name }) => !(name in next));
  if (absent) throw required(absent);
  await store(tx, provider, next);
  await recordAction(tx, 'provider.saved', { provider });
}

export async function removeKeys(tx: Tx, provider: ProviderId): Promise<void> {
  await lockSettings(tx);
  await store(tx, provider, {});
  await recordAction(tx, 'provider.removed', { provider });
}

export async function tryTypedKeys(
  ctx: Context,
  { provider, values = {} }: Input<'POST /desk/providers/try'>,
  language: Language,
): Promise<Output<'POST /desk/providers/try'>> {
  assertReal(ctx, provider);
  const { env } = ctx.fixed;
  const next = withTypedKeys(env, enteredValues(await readStored(ctx.db)), provider, values);
  const tried = await tryKeys({ ...ctx, env: { ...env, ...enteredVariables(env, next, provider) } }, provider);
  if (tried) return { outcome: tried.outcome, notes: tried.notes.map((note) => note[language]) };
  const [absent] = missingKeys(env, next, provider);
  throw absent ? required(absent) : notFound();
}
