import { app, type EditFlags, type MenuItemConstructorOptions as Item } from 'electron';
import type { Language } from '@contract/language';
import type { BrowserCommand } from './keys';

type Label = (ru: string, en: string) => string;

export const SEPARATOR: Item = { type: 'separator' };

export function labelsIn(language: Language): Label {
  return (ru, en) => ({ ru, en })[language];
}

export function editingMenu(language: Language, can?: EditFlags): Item[] {
  const label = labelsIn(language);
  return [
    { role: 'undo', enabled: can?.canUndo ?? true, label: label('Отменить', 'Undo') },
    { role: 'redo', enabled: can?.canRedo ?? true, label: label('Повторить', 'Redo') },
    SEPARATOR,
    { role: 'cut', enabled: can?.canCut ?? true, label: label('Вырезать', 'Cut') },
    { role: 'copy', enabled: can?.canCopy ?? true, label: label('Копировать', 'Copy') },
    { role: 'paste', enabled: can?.canPaste ?? true, label: label('Вставить', 'Paste') },
    { role: 'selectAll', enabled: can?.canSelectAll ?? true, label: label('Выделить всё', 'Select All') },
  ];
}

interface MenuActions {
  /** These three are absent until the app has a hotel. */
  setUp?: () => void;
  changeHotel?: () => void;
  checkForUpdates?: () => void;
  print: () => void;
  browse: (command: BrowserCommand) => void;
}

/** At a locked desk, whatever could show or change what lies under the lock is off. */
export function applicationMenu(
  language: Language,
  { isLocked, isGuests }: { isLocked: boolean; isGuests: boolean },
  actions: MenuActions,
): Item[] {
  const enabled = !isLocked;
  const browsing = (command: BrowserCommand, accelerator: string): Item => ({
    accelerator,
    click: () => actions.browse(command),
  });
  const label = labelsIn(language);
  const isMac = process.platform === 'darwin';
  const offered = (id: string, text: string, click?: () => void): Item => ({
    id,
    label: text,
    enabled: enabled && click !== undefined,
    click,
  });
  const macOnly: Item[] = isMac ? [{ role: 'appMenu' }] : [];
  const sourceOnly: Item[] = app.isPackaged || isLocked ? [] : [SEPARATOR, { role: 'toggleDevTools' }];
  return [
    ...macOnly,
    {
      label: label('Файл', 'File'),
      submenu: [
        { id: 'print', enabled, label: label('Печать…', 'Print…'), accelerator: 'CmdOrCtrl+P', click: actions.print },
        isGuests
          ? offered('hotel', label('Другой отель…', 'Another Hotel…'), actions.changeHotel)
          : offered('setup', label('Сервер и режим…', 'Server and Mode…'), actions.setUp),
        SEPARATOR,
        { role: 'quit', label: label('Выход', 'Quit') },
      ],
    },
    {
      label: label('Правка', 'Edit'),
      submenu: [
        ...editingMenu(language),
        SEPARATOR,
        { ...browsing('find', 'CmdOrCtrl+F'), enabled, label: label('Найти…', 'Find…') },
        { ...browsing('findNext', 'CmdOrCtrl+G'), enabled, label: label('Найти далее', 'Find Next') },
        { ...browsing('findPrevious', 'Shift+CmdOrCtrl+G'), enabled, label: label('Найти ранее', 'Find Previous') },
      ],
    },
    {
      label: label('Вид', 'View'),
      submenu: [
        { ...browsing('back', isMac ? 'Cmd+[' : 'Alt+Left'), label: label('Назад', 'Back') },
        { ...browsing('forward', isMac ? 'Cmd+]' : 'Alt+Right'), label: label('Вперёд', 'Forward') },
        { role: 'reload', label: label('Обновить', 'Reload') },
        SEPARATOR,
        { ...browsing('zoomIn', 'CmdOrCtrl+='), label: label('Крупнее', 'Zoom In') },
        { ...browsing('zoomOut', 'CmdOrCtrl+-'), label: label('Мельче', 'Zoom Out') },
        { ...browsing('resetZoom', 'CmdOrCtrl+0'), label: label('Обычный масштаб', 'Actual Size') },
        SEPARATOR,
        { role: 'togglefullscreen', label: label('Во весь экран', 'Full Screen') },
        { role: 'minimize', label: label('Свернуть', 'Minimise') },
        ...sourceOnly,
      ],
    },
    {
      label: label('Справка', 'Help'),
      submenu: [
        offered('updates', label('Проверить обновления…', 'Check for Updates…'), actions.checkForUpdates),
        { role: 'about', label: label('О программе', 'About Foyer') },
        ...(isGuests
          ? [SEPARATOR, offered('setup', label('Для сотрудников отеля…', 'For Hotel Staff…'), actions.setUp)]
          : []),
      ],
    },
  ];
}
