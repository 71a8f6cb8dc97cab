import type { Day, Instant } from '@contract/dates';
import type { LedgerMethod } from '@contract/ledger';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import type { DocumentKind } from '@contract/traveller-schema';
import type { PmsDocument, PmsStay, PmsWriter } from './provider';
import { localMinute, textAt } from './travelline-fields';
import type { Call } from './travelline-http';
import { readAll } from './travelline-lists';

const DOCUMENT_TYPES: Record<DocumentKind, string> = {
  internal_passport: 'Passport',
  travel_passport: 'InternationalPassport',
  driving_licence: 'DriverLicense',
  birth_certificate: 'BirthCertificate',
  foreign_passport: 'ForeignPassport',
};

const ONLINE = /онлайн|интернет|на сайте|online/i;
const CARD = /карт|эквайринг|card/i;

/** A hotel names its own ways of paying, and the API tells only the names. The likeliest comes first. */
const METHOD_WORDS: Partial<Record<LedgerMethod, RegExp[]>> = {
  cash: [/(?<!без)наличн|cash\b/i],
  terminal: [/терминал|terminal/i, new RegExp(`^(?!.*(${ONLINE.source})).*(${CARD.source})`, 'i'), CARD],
  transfer: [/перевод|безнал|transfer|cashless/i],
  card: [new RegExp(`^(?=.*(${ONLINE.source})).*(${CARD.source})`, 'i'), CARD, ONLINE],
  sbp: [/сбп|быстрых платежей|sbp/i, ONLINE, CARD],
};
/** These only promise money, or are not money. */
const NO_PAYMENT = /гарант|подароч|бонус|лояльн|guarantee|gift|bonus|loyalty/i;

function wireDocument({ kind, number, issuedOn, issuedBy, department, expiresOn }: PmsDocument): object {
  // A Russian document's series stands before a space. TravelLine takes only letters and digits in each part.
  const cut = kind === 'foreign_passport' ? 0 : Math.max(0, number.lastIndexOf(' '));
  const bare = (part: string): string | undefined => part.replace(/[^\p{L}\d]/gu, '') || undefined;
  return {
    type: DOCUMENT_TYPES[kind],
    series: bare(number.slice(0, cut)),
    number: bare(number.slice(cut)),
    effectiveDate: issuedOn,
    expiryDate: expiresOn,
    departmentCode: department,
    issueAuthority: issuedBy,
  };
}

export function travellineWriter(call: Call, timezone: () => Promise<string>): PmsWriter {
  const stayPath = (number: string, stay: PmsStay, action: string): string[] => [
    'reservations',
    number,
    'room-stays',
    stay.id,
    action,
  ];
  const write = async (method: 'POST' | 'PUT', path: string[], body: object): Promise<void> => {
    await call({ api: 'pms', path, write: { method, body }, urgency: 'now' });
  };

  /** TravelLine accepts only the planned day, so a later time is reported as 23:59 of that day. */
  async function notAfter(planned: Day, at: Instant): Promise<string> {
    const [minute, last] = [localMinute(at, await timezone()), `${planned}T23:59`];
    return minute < last ? minute : last;
  }

  return {
    setRoom: (number, stay, roomId) => write('PUT', stayPath(number, stay, 'room'), { roomId }),
    checkIn: async (number, stay, at) =>
      write('POST', stayPath(number, stay, 'check-in'), { actualCheckInDateTime: await notAfter(stay.start, at) }),
    checkOut: async (number, stay, at) =>
      write('POST', stayPath(number, stay, 'check-out'), { actualCheckOutDateTime: await notAfter(stay.finish, at) }),
    async paymentMethod(number, stay, like) {
      const path = stayPath(number, stay, 'find-available-payment-systems');
      const query = { action: 'Payment', languageCode: 'ru' };
      const methods = (await readAll(call, { api: 'pms', path, query, urgency: 'now' }, 'paymentSystems'))
        .map((method) => ({ id: textAt(method, 'pmsPaymentSystemId'), name: textAt(method, 'displayName') }))
        .filter(({ id, name }) => id && !NO_PAYMENT.test(name));
      return METHOD_WORDS[like]?.flatMap((words) => methods.filter(({ name }) => words.test(name)))[0]?.id ?? null;
    },
    pay: async (number, stay, { at, methodId, amount, comment }) =>
      write('POST', stayPath(number, stay, 'process-payment'), {
        actionDateTime: localMinute(at, await timezone()),
        pmsPaymentSystemId: methodId,
        total: { value: amount / KOPECKS_PER_ROUBLE, currencyCode: 'RUB' },
        comment,
      }),
    setDocument: (guestId, document) => write('PUT', ['guests', guestId, 'personal-document'], wireDocument(document)),
  };
}
