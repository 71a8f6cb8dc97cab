import { Menu } from 'electron';
import { DEFAULT_LANGUAGE, isLanguage } from '@contract/language';
import { isOwnPage } from './addresses';
import { AppWindow } from './app-window';
import type { Plan } from './device';
import { grantOnly, keepToOwnPages, openInBrowser } from './guard';
import type { Host } from './host';
import { refreshHotel } from './hotel';
import type { Handlers } from './ipc';
import { applicationMenu, editingMenu } from './menu';
import { endTokens } from './server-calls';
import { scheduleUpdates } from './updates';
import { watchForCrashes } from './watchdog';
import { openOrdinaryWindow } from './window';

/** The desk, the desktop app and the set-up: a window like any other. */
export class OrdinaryWindow extends AppWindow {
  constructor(host: Host, plan: Plan) {
    super(openOrdinaryWindow(host.preferences), host, plan);
    const { contents } = this;
    grantOnly(contents.session, ['clipboard-sanitized-write', 'notifications']);
    contents.session.removeAllListeners('will-download');
    keepToOwnPages(contents, (url) => void (isOwnPage(url) ? contents.loadURL(url) : openInBrowser(url)));
    watchForCrashes(contents, host.log, () => contents.reload());
    contents.on('context-menu', (_event, { isEditable, selectionText }) => {
      if (isEditable || selectionText) Menu.buildFromTemplate(editingMenu(this.language)).popup();
    });
    this.showMenu();
    if (plan.stage !== 'ready') return;
    void refreshHotel(host, plan.serverUrl).then((needsReload) => {
      if (needsReload && !this.closed.aborted) contents.reload();
    });
    scheduleUpdates(host, plan.serverUrl, this.closed, { installsOnQuit: true });
  }

  override get handlers(): Handlers {
    const ignore = (): void => undefined;
    return {
      ...super.handlers,
      'storage:set': ({ key, value }) => {
        this.storage.set(key, value);
        if (key === 'language') this.showMenu();
      },
      'link:open': openInBrowser,
      'idle:touch': ignore,
      'idle:pace': ignore,
      'idle:unhurried': ignore,
    };
  }

  async sayGoodbye(): Promise<void> {
    if (this.plan.mode === 'desk') await endTokens(this.plan.serverUrl, this.storage.values);
  }

  private get language(): typeof DEFAULT_LANGUAGE {
    const { language } = this.storage.values;
    return isLanguage(language) ? language : DEFAULT_LANGUAGE;
  }

  private showMenu(): void {
    const template = applicationMenu(this.language, {
      setUp: () => this.host.reopen({ wantsSetup: true }),
      print: () => this.contents.print(),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
