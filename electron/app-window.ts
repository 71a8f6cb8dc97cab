import { join } from 'node:path';
import type { BrowserWindow, WebContents } from 'electron';
import type { Boot } from '@contract/bridge';
import { APP_ORIGIN, HEADERS } from '@contract/protocol';
import { parseUrl } from './addresses';
import { rootsFrom } from './bank-roots';
import { TELL_CHANNEL } from './channels';
import type { DeviceSettings, Plan } from './device';
import { clearSession } from './guard';
import type { Host } from './host';
import type { Handlers, Tell } from './ipc';
import { isUnsandboxed } from './machine';
import { PageStorage } from './page-storage';
import { APP_SCHEME, COVER_URL, servePage } from './pages';
import { Provider } from './provider';
import { endTokens } from './server-calls';
import { setupHandlers } from './setup';
import { systemVault } from './vault';

const RENDERER = join(__dirname, '../renderer');

/** One window and what every mode does with it. A change of mode or server makes a new one. */
export abstract class AppWindow {
  readonly contents: WebContents;
  protected readonly storage: PageStorage;
  protected readonly provider: Provider;
  /** Set by `npm run dev`, whose server gives the pages. */
  private readonly devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
  private readonly closing = new AbortController();

  constructor(
    readonly window: BrowserWindow,
    protected readonly host: Host,
    protected readonly plan: Plan,
  ) {
    this.contents = window.webContents;
    this.storage = new PageStorage(plan.mode, host.preferences.diskFor(plan.serverUrl), systemVault);
    this.provider = new Provider(this.contents, {
      portalOrigins: () => [plan.serverUrl, parseUrl(host.device.settings.hotel?.public_url ?? '')?.origin ?? ''],
      roots: () => rootsFrom(plan.serverUrl, host.device.settings),
      tell: this.tell,
      log: host.log,
      onAttached: (page) => this.onProviderPage(page),
    });
    window.once('closed', () => this.closing.abort());
    this.connectSession();
  }

  get handlers(): Handlers {
    return {
      boot: () => this.storage.opened.then(() => this.boot()),
      'storage:set': ({ key, value }) => this.storage.set(key, value),
      'visit:end': () => void this.endVisit('finished'),
      ...this.provider.handlers,
      ...setupHandlers(this.host, this.plan),
    };
  }

  /** Aborts when the window has closed. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  protected get enrolment(): DeviceSettings['enrolment'] {
    const { enrolment } = this.host.device.settings;
    return this.plan.mode === 'kiosk' && enrolment?.serverUrl === this.plan.serverUrl ? enrolment : undefined;
  }

  protected readonly tell: Tell = (name, value) => {
    if (!this.contents.isDestroyed()) this.contents.send(TELL_CHANNEL, name, value);
  };

  protected onProviderPage(_page: WebContents): void {}

  /** What this mode must clear besides the common wipe. It runs while no page is loaded. */
  protected forgetGuest(): void {}

  comeForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  async showStart(): Promise<void> {
    const path = this.plan.mode === 'desk' && this.plan.stage === 'ready' ? '/desk' : '/';
    await this.load(`${APP_ORIGIN}${path}`);
  }

  /** Forgets the guest. Nothing here waits for the server, so it is as quick and as complete offline. */
  async endVisit(reason: string): Promise<void> {
    const startedAt = Date.now();
    const providerCleared = this.provider.close();
    await this.load(COVER_URL);
    // Tokens are cleared only after the old page has gone, so that it cannot store new ones.
    void endTokens(this.plan.serverUrl, this.storage.clear());
    this.forgetGuest();
    if (this.closed.aborted) return;
    const cleared = await Promise.all([clearSession(this.contents.session, this.host.log), providerCleared]);
    // Both sessions live in memory, so what could not be cleared ends with the process.
    if (cleared.includes(false)) return this.host.restart();
    await this.showStart();
    if (!this.closed.aborted) this.forgetHistory();
    this.host.log('visit-ended', { reason, ms: Date.now() - startedAt });
  }

  /** Ends, on the server, the tokens that will be lost when the app quits. */
  abstract sayGoodbye(): Promise<void>;

  private async load(url: string): Promise<void> {
    if (this.closed.aborted) return;
    await this.contents.loadURL(url).catch((error: unknown) => this.host.log('load-failed', { error }));
  }

  private forgetHistory(): void {
    // Electron moved this call in version 32.
    if (this.contents.navigationHistory) this.contents.navigationHistory.clear();
    else this.contents.clearHistory();
  }

  protected boot(): Boot {
    return {
      ...this.plan,
      stored: this.storage.values,
      version: this.host.version,
      isDemo: this.host.flags.isDemo,
      isUnsandboxed: isUnsandboxed(),
      fixed: this.host.fixed,
      deviceName: this.enrolment?.name ?? null,
      receptionPhone: this.host.device.settings.hotel?.phone ?? null,
    };
  }

  private connectSession(): void {
    const { protocol, webRequest } = this.contents.session;
    const { serverUrl } = this.plan;
    if (protocol.isProtocolHandled(APP_SCHEME)) protocol.unhandle(APP_SCHEME);
    protocol.handle(APP_SCHEME, ({ url }) => {
      if (this.devServer && url !== COVER_URL) return fetch(url.replace(APP_ORIGIN, this.devServer));
      const servers = [serverUrl, ...(this.host.device.settings.hotel?.origins ?? [])].filter(
        (origin) => origin !== '',
      );
      return servePage(RENDERER, url, servers, this.plan.mode === 'kiosk');
    });
    const token = this.enrolment?.token;
    if (!token) return webRequest.onBeforeSendHeaders(null);
    // The device token is added here, so no page ever holds it.
    webRequest.onBeforeSendHeaders(({ url, requestHeaders }, send) => {
      const isOurs = url.replace(/^ws/, 'http').startsWith(`${serverUrl}/api/`);
      send({ requestHeaders: isOurs ? { ...requestHeaders, [HEADERS.device]: token } : requestHeaders });
    });
  }
}
