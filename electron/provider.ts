import { session, type WebContents } from 'electron';
import { PROVIDER_PARTITION } from '@contract/bridge';
import { parseUrl } from './addresses';
import { trustRoots } from './bank-roots';
import { clearSession, grantOnly, SAFE_PREFERENCES } from './guard';
import type { Handlers, Tell } from './ipc';
import type { Log } from './log';
import { SANDBOX_POLICY } from './pages';
import { Typist } from './typist';

const CSP_HEADER = 'content-security-policy';
const LOAD_ABORTED = -3;

interface Visit {
  url: string;
  returnPaths: string[];
  finish: (returnUrl: string | null) => void;
}

export interface ProviderOptions {
  /** The portal's own addresses: the provider sends the guest back to one, and the sandbox's pages are on one. */
  portalOrigins: () => string[];
  /** Root certificates that count for these pages alone. */
  roots: () => string[];
  tell: Tell;
  log: Log;
  onAttached: (page: WebContents) => void;
}

/**
 * A payment or sign-in page, shown in a `<webview>` so that Cancel, the keyboard and the idle warning stay above it.
 * It has no preload and a session of its own. Banks' hosts cannot be listed, so any HTTPS address may load.
 */
export class Provider {
  private readonly session = session.fromPartition(PROVIDER_PARTITION);
  private visit: Visit | null = null;
  private page: WebContents | null = null;
  private typist: Typist | null = null;
  private cleared = Promise.resolve(true);

  readonly handlers: Handlers = {
    'provider:open': ({ url, returnPaths }) => this.open(url, returnPaths),
    'provider:cancel': () => this.close().then(() => undefined),
    'provider:type': (text) => this.typist?.type(text),
    'provider:press': (key) => this.typist?.press(key),
  };

  constructor(
    host: WebContents,
    private readonly options: ProviderOptions,
  ) {
    grantOnly(this.session, []);
    this.session.removeAllListeners('will-download').on('will-download', (event) => event.preventDefault());
    // Unlike the navigation events, this also sees redirects and forms sent from frames.
    this.session.webRequest.onBeforeRequest(({ url, resourceType }, answer) => {
      const isPage = resourceType === 'mainFrame' || resourceType === 'subFrame';
      const isBack = isPage && this.isReturn(url);
      answer({ cancel: isBack || !this.visit || (isPage && !this.mayShow(url)) });
      if (isBack) void this.close(url);
    });
    this.session.webRequest.onHeadersReceived(({ responseHeaders = {} }, answer) => {
      const name = Object.keys(responseHeaders).find((key) => key.toLowerCase() === CSP_HEADER) ?? CSP_HEADER;
      answer({ responseHeaders: { ...responseHeaders, [name]: [...(responseHeaders[name] ?? []), SANDBOX_POLICY] } });
    });
    host.on('will-attach-webview', (event, preferences, { src, partition }) => {
      if (src !== this.visit?.url || partition !== PROVIDER_PARTITION) event.preventDefault();
      delete preferences.preload;
      Object.assign(preferences, SAFE_PREFERENCES, { devTools: false, disableDialogs: true, webviewTag: false });
    });
    host.on('did-attach-webview', (_event, page) => this.attach(page));
    host.on('did-navigate', () => void this.close());
  }

  /** Ends the page, and forgets its cookies and storage. False if they could not be cleared. */
  close(returnUrl: string | null = null): Promise<boolean> {
    const { visit, page } = this;
    if (!visit) return this.cleared;
    this.visit = this.page = this.typist = null;
    const gone = new Promise<void>((resolve) => {
      if (page && !page.isDestroyed()) page.once('destroyed', () => resolve());
      else resolve();
    });
    this.cleared = gone.then(() => clearSession(this.session, this.options.log));
    this.options.tell('provider:page', null);
    visit.finish(returnUrl);
    return this.cleared;
  }

  private async open(address: string, returnPaths: string[]): Promise<string | null> {
    if (!this.mayShow(address)) throw new Error("A provider's page must use HTTPS");
    await this.close();
    const url = new URL(address).href;
    return new Promise((finish) => {
      this.visit = { url, returnPaths, finish };
      this.report(url, 'loading');
    });
  }

  private attach(page: WebContents): void {
    this.page = page;
    this.typist = new Typist(page);
    trustRoots(page, this.options.roots());
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-navigate', (event) => {
      if (!this.mayShow(event.url)) event.preventDefault();
    });
    page.on('did-navigate', (_event, url) => this.report(url, 'shown'));
    page.on('did-fail-load', (_event, code, _description, url, isMainFrame) => {
      if (isMainFrame && code !== LOAD_ABORTED) this.report(url, 'failed');
    });
    page.on('render-process-gone', () => this.report('', 'failed'));
    this.options.onAttached(page);
  }

  private report(shownUrl: string, state: 'loading' | 'shown' | 'failed'): void {
    if (!this.visit) return;
    this.options.tell('provider:page', {
      url: this.visit.url,
      host: parseUrl(shownUrl)?.host ?? '',
      isLoading: state === 'loading',
      hasFailed: state === 'failed',
    });
  }

  private mayShow(address: string): boolean {
    const url = parseUrl(address);
    return url !== null && (url.protocol === 'https:' || this.options.portalOrigins().includes(url.origin));
  }

  private isReturn(address: string): boolean {
    const url = parseUrl(address);
    if (!url || !this.options.portalOrigins().includes(url.origin)) return false;
    return this.visit?.returnPaths.includes(url.pathname) ?? false;
  }
}
