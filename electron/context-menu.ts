import { clipboard, type ContextMenuParams, type MenuItemConstructorOptions as Item } from 'electron';
import type { Language } from '@contract/language';
import { isOrdinaryLink } from './addresses';
import { openInBrowser } from './guard';
import type { BrowserCommand } from './keys';
import { editingMenu, labelsIn, SEPARATOR } from './menu';

type Spot = Pick<ContextMenuParams, 'isEditable' | 'selectionText' | 'linkURL' | 'editFlags'>;

export interface PageActions {
  canGoBack: boolean;
  canGoForward: boolean;
  browse: (command: BrowserCommand) => void;
}

/** What a right click offers: editing in a field, copying on a selection or a link, and otherwise the way back. */
export function contextMenu(language: Language, spot: Spot, { canGoBack, canGoForward, browse }: PageActions): Item[] {
  const label = labelsIn(language);
  const { linkURL } = spot;
  if (spot.isEditable) return editingMenu(language, spot.editFlags);
  const copying: Item[] = spot.selectionText ? [{ role: 'copy', label: label('Копировать', 'Copy') }] : [];
  if (isOrdinaryLink(linkURL)) {
    const address = linkURL.replace(/^(mailto|tel):/, '');
    return [
      { label: label('Открыть ссылку', 'Open Link'), click: () => void openInBrowser(linkURL) },
      { label: label('Копировать ссылку', 'Copy Link'), click: () => void clipboard.writeText(address) },
      ...copying,
    ];
  }
  if (copying.length > 0) return copying;
  return [
    { label: label('Назад', 'Back'), enabled: canGoBack, click: () => browse('back') },
    { label: label('Вперёд', 'Forward'), enabled: canGoForward, click: () => browse('forward') },
    SEPARATOR,
    { label: label('Обновить', 'Reload'), click: () => browse('reload') },
  ];
}
