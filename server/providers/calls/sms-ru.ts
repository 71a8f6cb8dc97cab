import { BlockList, isIP } from 'node:net';
import { SECOND_MS } from '@contract/dates';
import { formatMoney, KOPECKS_PER_ROUBLE } from '@contract/money';
import type { KeyCheck } from '@contract/providers';
import { CODE_LENGTH } from '@contract/sign-in';
import { CallRefused, type CallProvider } from './provider';

const TIMEOUT_MS = 20 * SECOND_MS;
const NO_ADDRESS = '-1';
/** A wrong key, or an account that is not confirmed. */
const BAD_ACCOUNT = [200, 300, 301, 302];

/** 501 to 508 are limits of the hotel's account, and say nothing about the guest's number. */
const REASONS: Record<number, CallRefused['reason']> = {
  202: 'number',
  501: 'address', // Tor
  502: 'address', // in another country than the phone
  503: 'country',
  504: 'country',
  505: 'address',
  506: 'address', // a hosting company's, as a VPN has
  508: 'busy',
  550: 'number', // its whole country is barred
};

const PRIVATE_NETWORKS = new BlockList();
for (const subnet of [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
]) {
  const [network = '', prefix] = subnet.split('/');
  PRIVATE_NETWORKS.addSubnet(network, Number(prefix), isIP(network) === 6 ? 'ipv6' : 'ipv4');
}

/** sms.ru fights fraud by the guest's address, but refuses a private one. */
function publicAddress(address: string | null): string {
  const plain = address?.replace(/^::ffff:/i, '') ?? '';
  const version = isIP(plain);
  return version === 0 || PRIVATE_NETWORKS.check(plain, version === 6 ? 'ipv6' : 'ipv4') ? NO_ADDRESS : plain;
}

interface Reply {
  status?: string;
  code?: string | number;
  status_code?: string | number;
  status_text?: string;
}

function refusalOf({ status_code, status_text = '' }: Reply): CallRefused {
  const message = `sms.ru refused the call: ${status_code ?? 'no code'} ${status_text}`;
  const byText = status_text.startsWith('Слишком много') ? 'too_often' : 'service';
  return new CallRefused(REASONS[Number(status_code)] ?? byText, message);
}

async function checkKey(apiId: string, baseUrl: string): Promise<KeyCheck> {
  const query = new URLSearchParams({ api_id: apiId, json: '1' });
  const response = await fetch(`${baseUrl}/my/balance?${query.toString()}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { status, status_code, balance } = (await response.json()) as Reply & { balance?: number };
  if (status !== 'OK') return { outcome: BAD_ACCOUNT.includes(Number(status_code)) ? 'refused' : 'away', notes: [] };
  const kopecks = Math.round(Number(balance) * KOPECKS_PER_ROUBLE);
  const note =
    kopecks > 0
      ? { ru: `На счёте ${formatMoney(kopecks, 'ru')}`, en: `The balance is ${formatMoney(kopecks, 'en')}` }
      : {
          ru: 'На счёте нет денег: пока вы его не пополните, звонков и SMS не будет',
          en: 'The balance is empty: there will be no calls or SMS until you top it up',
        };
  return { outcome: 'works', notes: [note] };
}

/** Never retries: each call is billed, and comes from another number. */
export function smsRu(apiId: string, baseUrl: string): CallProvider {
  return {
    check: () => checkKey(apiId, baseUrl),
    async call(phone, address) {
      const query = new URLSearchParams({ phone: phone.slice(1), ip: publicAddress(address), api_id: apiId });
      const response = await fetch(`${baseUrl}/code/call?${query.toString()}`, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      // A parser's error would quote the body, and with it perhaps the code.
      const reply = ((await response.json().catch(() => null)) ?? {}) as Reply;
      if (reply.status === 'ERROR') throw refusalOf(reply);
      const code = String(reply.code);
      if (reply.status === 'OK' && /^\d{1,4}$/.test(code)) return code.padStart(CODE_LENGTH, '0');
      throw new Error(`sms.ru gave no code, with HTTP status ${response.status}`);
    },
  };
}
