import { app, dialog, Menu, type WebContents } from 'electron';
import type { Boot } from '@contract/bridge';
import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@contract/language';
import { isOwnPage } from './addresses';
import { AppWindow } from './app-window';
import { Browsing } from './browsing';
import type { Plan } from './device';
import { grantOnly, keepToOwnPages, openInBrowser } from './guard';
import type { Host } from './host';
import { isServerThere, refreshHotel } from './hotel';
import { HotelChoice, isGuestsApp } from './hotel-choice';
import type { Handlers, Tell } from './ipc';
import { claimLinks } from './link-scheme';
import { applicationMenu, labelsIn } from './menu';
import { endTokens } from './server-calls';
import { wizardHandlers } from './setup';
import { languageAmong } from './system-language';
import { scheduleUpdates, type Updates } from './updates';
import { watchForCrashes } from './watchdog';
import { openOrdinaryWindow } from './window';

/** The desk, the desktop app and the set-up: a window like any other. */
export class OrdinaryWindow extends AppWindow {
  private readonly browsing = new Browsing(this.contents, this.storage, {
    language: () => this.language,
    find: (command) => this.tellUnlessLocked('find:command', command),
  });
  private readonly isGuests = isGuestsApp(this.host, this.plan);
  private readonly hotelChoice = new HotelChoice(this.host, this.plan, this.storage, this.tell, () => this.language);
  private readonly updates: Updates | undefined;
  private isLocked = false;
  private isSetupShown = false;
  private staffToken: string | undefined;
  private readonly tellUnlessLocked: Tell = (name, value) => {
    if (!this.isLocked) this.tell(name, value);
  };

  constructor(host: Host, plan: Plan) {
    super(openOrdinaryWindow(host.preferences), host, plan);
    const { contents } = this;
    grantOnly(contents.session, ['clipboard-sanitized-write', 'notifications']);
    contents.session.removeAllListeners('will-download');
    keepToOwnPages(contents, (url) => void (isOwnPage(url) ? contents.loadURL(url) : openInBrowser(url)));
    watchForCrashes(contents, host.log, () => contents.reload());
    this.browsing.listenTo(contents);
    contents.on('did-navigate', () => {
      this.isSetupShown = false;
      // Signing out loads a new page, and the old one has no time to take its count off.
      app.setBadgeCount(0);
    });
    this.closed.addEventListener('abort', () => app.setBadgeCount(0));
    this.showMenu();
    app.setAboutPanelOptions({ applicationName: 'Foyer', applicationVersion: host.version });
    // On Linux, registering for links waits for another program, so it is done after the page has loaded.
    if (this.isGuests) contents.once('did-finish-load', () => claimLinks(host.log));
    if (plan.stage !== 'ready') return;
    void refreshHotel(host, plan.serverUrl).then((needsReload) => {
      if (needsReload && !this.closed.aborted) contents.reload();
    });
    const { updatesFrom = plan.serverUrl } = host.preferences.saved;
    const isTrusted = !this.isGuests || updatesFrom === plan.serverUrl;
    this.updates = scheduleUpdates(host, plan.serverUrl, this.closed, { installsOnQuit: true, isTrusted });
  }

  offerLink(link: string): void {
    if (this.takesLinks) this.hotelChoice.invite(link);
    else this.host.log('link-ignored');
  }

  override get handlers(): Handlers {
    const ignore = (): void => undefined;
    return {
      ...super.handlers,
      'storage:set': ({ key, value }) => {
        this.storage.set(key, value);
        if (key === 'token' && value === null) this.setLocked(false);
        if (key === 'language' || key === 'token') this.showMenu();
      },
      'account:known': ({ token, isStaff }) => this.noteOwner(token, isStaff),
      'desk:locked': (isLocked) => this.setLocked(isLocked),
      ...(this.isSetupShown && wizardHandlers(this.host, () => this.showSetup(false))),
      ...(this.takesLinks ? this.hotelChoice.handlers : { 'hotel:invitation': () => null, 'hotel:decline': ignore }),
      'update:install': () => this.updates?.install?.(),
      'window:count': (count) => void app.setBadgeCount(count),
      'window:come-forward': () => this.comeForward(),
      'link:open': openInBrowser,
      'idle:touch': ignore,
      'idle:pace': ignore,
      'idle:unhurried': ignore,
    };
  }

  async sayGoodbye(): Promise<void> {
    if (this.plan.mode === 'desk') await endTokens(this.plan.serverUrl, this.storage.values);
    else await endTokens(this.plan.serverUrl, { token: this.staffToken });
  }

  protected override onProviderPage(page: WebContents): void {
    this.browsing.listenTo(page);
  }

  protected override boot(): Boot {
    return { ...super.boot(), stored: { ...this.storage.values, language: this.language }, isGuestsApp: this.isGuests };
  }

  private get isStaffIn(): boolean {
    return this.staffToken !== undefined && this.staffToken === this.storage.values.token;
  }

  /** While staff are signed in, even a guest's app is a desk. */
  private get takesLinks(): boolean {
    return this.isGuests && !this.isStaffIn && !this.isLocked;
  }

  private noteOwner(token: string, isStaff: boolean): void {
    this.staffToken = isStaff ? token : undefined;
    if (isStaff) this.showMenu();
    if (this.storage.noteOwner(token, isStaff)) return;
    void endTokens(this.plan.serverUrl, { token });
    this.storage.set('token', null);
    this.contents.reload();
  }

  private setLocked(isLocked: boolean): void {
    if (isLocked === this.isLocked) return;
    this.isLocked = isLocked;
    if (isLocked) this.tell('tools:closed', null);
    this.showSetup(false);
    this.showMenu();
  }

  /** Anyone can sign a locked desk out. But a desk that has lost its server cannot sign in, and must be given another. */
  private async askForSetup(): Promise<void> {
    const needsStaff = this.plan.mode === 'desk' && !this.isStaffIn && (await isServerThere(this.plan.serverUrl));
    if (this.closed.aborted) return;
    if (!needsStaff) return this.showSetup(true);
    const message = labelsIn(this.language)(
      'Чтобы сменить сервер или режим, сначала войдите как сотрудник.',
      'To change the server or the mode, sign in as staff first.',
    );
    await dialog.showMessageBox(this.window, { type: 'info', message });
  }

  private showSetup(isWanted: boolean): void {
    this.isSetupShown = isWanted && !this.isLocked && this.plan.stage === 'ready';
    this.tell('setup:shown', this.isSetupShown);
  }

  private get language(): Language {
    const { language } = this.storage.values;
    if (isLanguage(language)) return language;
    const isWorkingDesk = this.plan.mode === 'desk' && this.plan.stage === 'ready';
    return isWorkingDesk ? DEFAULT_LANGUAGE : languageAmong(app.getPreferredSystemLanguages());
  }

  private showMenu(): void {
    const template = applicationMenu(
      this.language,
      { isLocked: this.isLocked, isGuests: this.isGuests },
      {
        ...(this.plan.stage === 'ready' && {
          setUp: () => void this.askForSetup(),
          changeHotel: this.takesLinks ? () => this.tell('hotel:change', null) : undefined,
          checkForUpdates: () => void this.updates?.check((state) => this.tellUnlessLocked('update:state', state)),
        }),
        browse: (command) => this.browsing.run(command),
        print: () => this.contents.print(),
      },
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
