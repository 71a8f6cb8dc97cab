import { Menu, type WebContents } from 'electron';
import type { FindCommand } from '@contract/desktop-bridge';
import type { Language } from '@contract/language';
import { contextMenu } from './context-menu';
import { type BrowserCommand, browserCommandOf } from './keys';
import type { PageStorage } from './page-storage';

const ZOOM_STEP = 0.5;
const LEAST_ZOOM = -4;
const MOST_ZOOM = 6;

// Electron moved these calls in version 32.
const historyOf = (page: WebContents): Electron.NavigationHistory | WebContents => page.navigationHistory ?? page;

/** Zoom, Back, reload, Find and the right click as in a browser, for an ordinary window and the provider's page inside it. */
export class Browsing {
  constructor(
    private readonly contents: WebContents,
    private readonly storage: PageStorage,
    private readonly window: { language: () => Language; find: (command: FindCommand) => void },
  ) {
    contents.on('did-navigate', () => contents.setZoomLevel(this.zoom));
  }

  listenTo(page: WebContents): void {
    page.on('zoom-changed', (_event, direction) => this.run(direction === 'in' ? 'zoomIn' : 'zoomOut'));
    page.on('before-input-event', (event, input) => {
      const command = input.type === 'keyDown' && browserCommandOf(input, process.platform === 'darwin');
      if (!command) return;
      event.preventDefault();
      this.run(command, page);
    });
    page.on('context-menu', (_event, spot) => {
      const template = contextMenu(this.window.language(), spot, {
        canGoBack: historyOf(page).canGoBack(),
        canGoForward: historyOf(page).canGoForward(),
        browse: (command) => this.run(command, page),
      });
      Menu.buildFromTemplate(template).popup();
    });
  }

  run(command: BrowserCommand, page = this.contents): void {
    const history = historyOf(page);
    const commands = {
      zoomIn: () => this.zoomTo(this.zoom + ZOOM_STEP),
      zoomOut: () => this.zoomTo(this.zoom - ZOOM_STEP),
      resetZoom: () => this.zoomTo(0),
      back: () => history.goBack(),
      forward: () => history.goForward(),
      reload: () => page.reload(),
      find: () => this.window.find('find'),
      findNext: () => this.window.find('findNext'),
      findPrevious: () => this.window.find('findPrevious'),
    };
    commands[command]();
  }

  private get zoom(): number {
    return Number(this.storage.values.zoom) || 0;
  }

  private zoomTo(level: number): void {
    this.storage.set('zoom', String(Math.min(Math.max(level, LEAST_ZOOM), MOST_ZOOM)));
    this.contents.setZoomLevel(this.zoom);
  }
}
