import type { SetupProblem } from '@contract/bridge';
import type { FoundHotel, HotelProblem, Invitation } from '@contract/desktop-bridge';
import type { Language } from '@contract/language';
import { isTamperProof, serverOriginOf } from './addresses';
import type { Plan } from './device';
import type { Host } from './host';
import type { Handlers, Tell } from './ipc';
import { isLink, readLink } from './links';
import type { PageStorage } from './page-storage';
import { matches, objectOf, TEXT } from './schema';
import { callServer, endTokens } from './server-calls';

const CARD_SCHEMA = { ...objectOf({ name: TEXT, address: TEXT, public_url: TEXT }), additionalProperties: true };

const PROBLEMS: Partial<Record<SetupProblem, HotelProblem>> = {
  bad_certificate: 'untrusted',
  no_https: 'untrusted',
  redirected: 'no_hotel',
  not_foyer: 'no_hotel',
};

/** Asks who is at an address, and sends nothing of the guest's there. */
async function lookUp(typed: string, language: Language): Promise<FoundHotel | { problem: HotelProblem }> {
  const serverUrl = isLink(typed.trim()) ? readLink(typed.trim()) : serverOriginOf(typed);
  if (!serverUrl) return { problem: 'bad_address' };
  const reply = await callServer(serverUrl, 'GET /hotel', undefined, undefined, language);
  if ('problem' in reply) return { problem: PROBLEMS[reply.problem] ?? 'unreachable' };
  if ('refusal' in reply) return { problem: reply.refusal.code === 'rate_limited' ? 'unreachable' : 'no_hotel' };
  if (!matches(CARD_SCHEMA, reply.data)) return { problem: 'no_hotel' };
  return { serverUrl, name: reply.data.name, address: reply.data.address, isProtected: isTamperProof(serverUrl) };
}

/** Whether this is a guest's own app, or a blank one. Neither a flag nor the saved settings may say otherwise. */
export function isGuestsApp({ device, flags }: Pick<Host, 'device' | 'flags'>, plan: Plan): boolean {
  return plan.mode === 'desktop' && (device.settings.mode ?? 'desktop') === 'desktop' && !flags.wantsSetup;
}

/** How a guest's app gets its hotel, by a link or a typed address. Nothing changes before `hotel:take`. */
export class HotelChoice {
  private invitation: Invitation | null = null;

  readonly handlers: Handlers = {
    'hotel:invitation': () => this.invitation,
    'hotel:look-up': (typed) => lookUp(typed, this.language()),
    'hotel:take': (address) => this.take(address),
    'hotel:decline': () => void (this.invitation = null),
  };

  constructor(
    private readonly host: Host,
    private readonly plan: Plan,
    private readonly storage: PageStorage,
    private readonly tell: Tell,
    private readonly language: () => Language,
  ) {}

  invite(link: string): void {
    const serverUrl = readLink(link);
    if (serverUrl === this.plan.serverUrl) return;
    this.invitation = { serverUrl };
    this.tell('hotel:invited', this.invitation);
  }

  private take(address: string): HotelProblem | null {
    const { device, preferences, log, reopen } = this.host;
    const [former, serverUrl] = [this.plan.serverUrl, serverOriginOf(address)];
    if (!serverUrl) return 'bad_address';
    if (serverUrl === former) return null;
    if (!device.canSave()) return 'cannot_save';
    const forgotten = this.storage.clear();
    if (former !== '') {
      void endTokens(former, forgotten);
      // Anyone can send a link, and whoever serves the updates runs programs on this computer.
      preferences.update({ updatesFrom: preferences.saved.updatesFrom ?? former });
    }
    const { language, size, theme, zoom } = forgotten;
    preferences.diskFor(serverUrl).save({ language, size, theme, zoom });
    device.update({ mode: 'desktop', serverUrl, hotel: undefined });
    log('hotel-taken', { serverUrl });
    reopen({ serverUrl: undefined });
    return null;
  }
}
