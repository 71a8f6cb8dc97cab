import { BlockList, isIP } from 'node:net';
import { SECOND_MS } from '@contract/dates';
import { CODE_LENGTH } from '@contract/sign-in';
import { CallRefused, type CallProvider } from './provider';

const TIMEOUT_MS = 20 * SECOND_MS;
const NO_ADDRESS = '-1';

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
  const status = Number(status_code);
  const message = `sms.ru refused the call: ${status_code ?? 'no code'} ${status_text}`;
  if (status === 202 || status === 550) return new CallRefused('number', message);
  const isTooOften = (status >= 501 && status <= 508 && status !== 507) || status_text.startsWith('Слишком много');
  return new CallRefused(isTooOften ? 'too_often' : 'service', message);
}

/** Never retries: each call is billed, and comes from another number. */
export function smsRu(apiId: string, baseUrl: string): CallProvider {
  return {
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
