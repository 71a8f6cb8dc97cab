import { SECOND_MS } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { LockError, type LockProvider, type Period } from './provider';
import { type TtlockAccount, ttlockTokens } from './ttlock-tokens';
import { type Fields, postForm, TtlockError } from './ttlock-wire';

/** A gateway takes up to 30 seconds. */
const GATEWAY_TIMEOUT_MS = 35 * SECOND_MS;
const BAD_TOKEN = [10003, 10004];
const PAGE_SIZE = 200;
/** The default would change the cloud's record, and not the lock. */
const THROUGH_GATEWAY = 2;
const FOR_A_PERIOD = 3;

interface ListedLock {
  lockId: number;
  lockAlias?: string;
  hasGateway?: number;
  electricQuantity?: number;
}

interface ListedCode {
  keyboardPwdId: number;
  keyboardPwd: string;
  keyboardPwdName?: string;
}

const dates = ({ startsAt, endsAt }: Period): Fields => ({ startDate: startsAt, endDate: endsAt });

export function ttlock(basics: Basics, account: TtlockAccount): LockProvider {
  const tokenOf = ttlockTokens(basics, account);

  async function call<Reply>(path: string, fields: Fields, timeoutMs?: number): Promise<Reply> {
    const send = (accessToken: string): Promise<Reply> =>
      postForm(
        account.url,
        `/v3/${path}`,
        { clientId: account.clientId, accessToken, date: basics.now(), ...fields },
        timeoutMs,
      );
    const token = await tokenOf();
    return send(token).catch(async (error: unknown) => {
      if (error instanceof TtlockError && BAD_TOKEN.includes(error.errcode)) return send(await tokenOf(token));
      throw error;
    });
  }

  async function list<Item>(path: string, fields: Fields): Promise<Item[]> {
    const items: Item[] = [];
    for (let pageNo = 1; ; pageNo += 1) {
      const reply = await call<{ list?: Item[]; pages?: number }>(path, { ...fields, pageNo, pageSize: PAGE_SIZE });
      // A missing list must not be taken for an empty one, or a second code would be added.
      if (!Array.isArray(reply.list)) throw new LockError('no_answer', `TTLock gave no list for ${path}`);
      items.push(...reply.list);
      if (pageNo >= (reply.pages ?? 1)) return items;
    }
  }

  return {
    // A silent gateway holds its call for half a minute, and other doors must not wait for that.
    callsAtOnce: 12,
    async locks() {
      return (await list<ListedLock>('lock/list', {})).map(({ lockId, lockAlias, hasGateway, electricQuantity }) => ({
        id: String(lockId),
        name: lockAlias ?? '',
        hasGateway: Number(hasGateway) === 1,
        battery: electricQuantity ?? null,
      }));
    },
    async codes(lockId, prefix) {
      return (await list<ListedCode>('lock/listKeyboardPwd', { lockId, searchStr: prefix.trim(), orderBy: 1 }))
        .map((code) => ({ id: String(code.keyboardPwdId), name: code.keyboardPwdName ?? '', digits: code.keyboardPwd }))
        .filter(({ name }) => name.startsWith(prefix));
    },
    async generate(lockId, name, period) {
      const { keyboardPwd } = await call<Partial<ListedCode>>('keyboardPwd/get', {
        lockId,
        keyboardPwdType: FOR_A_PERIOD,
        keyboardPwdName: name,
        ...dates(period),
      });
      if (!keyboardPwd) throw new LockError('no_answer', 'TTLock gave no code');
      return keyboardPwd;
    },
    async add(lockId, name, digits, period) {
      const fields = { lockId, keyboardPwd: digits, keyboardPwdName: name, addType: THROUGH_GATEWAY, ...dates(period) };
      const { keyboardPwdId } = await call<Partial<ListedCode>>('keyboardPwd/add', fields, GATEWAY_TIMEOUT_MS);
      if (!keyboardPwdId) throw new LockError('no_answer', 'TTLock did not confirm the code');
    },
    async change(lockId, keyboardPwdId, period) {
      await call(
        'keyboardPwd/change',
        { lockId, keyboardPwdId, changeType: THROUGH_GATEWAY, ...dates(period) },
        GATEWAY_TIMEOUT_MS,
      );
    },
    async remove(lockId, keyboardPwdId) {
      await call('keyboardPwd/delete', { lockId, keyboardPwdId, deleteType: THROUGH_GATEWAY }, GATEWAY_TIMEOUT_MS);
    },
  };
}
