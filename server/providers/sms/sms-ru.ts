import { SECOND_MS } from '@contract/dates';
import { type SmsProvider, SmsRefused } from './provider';

const TIMEOUT_MS = 20 * SECOND_MS;
const ACCEPTED = 100;

/**
 * A bad, barred or foreign number, a bad text, or a limit for this number. Other refusals, such as a wrong key or an
 * empty balance, are worth retrying.
 */
const FINAL_STATUSES = [202, 203, 205, 207, 209, 214, 215, 216, 230, 231, 232, 233];

/** With these the request never left this machine. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

interface Status {
  status?: string;
  status_code?: string | number;
  status_text?: string;
}

function throwSendFailure(error: unknown): never {
  const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
  throw NOT_CONNECTED.includes(code) ? new SmsRefused(false, `sms.ru cannot be reached: ${code}`) : error;
}

export function smsRuTexts(apiId: string, baseUrl: string, sender: string | undefined): SmsProvider {
  return {
    callsAtOnce: 4,
    async send({ to, text }) {
      const phone = to.slice(1);
      const response = await fetch(`${baseUrl}/sms/send`, {
        method: 'POST',
        body: new URLSearchParams({ api_id: apiId, to: phone, msg: text, json: '1', ...(sender && { from: sender }) }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch(throwSendFailure);
      const reply = ((await response.json().catch(() => null)) ?? {}) as Status & { sms?: Record<string, Status> };
      // The request has a status, and so has its one message.
      const outcome = reply.status === 'OK' ? Object.values(reply.sms ?? {})[0] : reply;
      const code = Number(outcome?.status_code);
      if (outcome?.status === 'ERROR')
        throw new SmsRefused(
          FINAL_STATUSES.includes(code),
          `sms.ru refused the message: ${code} ${outcome.status_text ?? ''}`,
        );
      if (code !== ACCEPTED) throw new Error(`sms.ru gave no status, with HTTP status ${response.status}`);
    },
  };
}
