import { app, type MenuItemConstructorOptions as Item } from 'electron';
import type { Language } from '@contract/language';

type Label = (ru: string, en: string) => string;

const SEPARATOR: Item = { type: 'separator' };

function labelsIn(language: Language): Label {
  return (ru, en) => ({ ru, en })[language];
}

export function editingMenu(language: Language): Item[] {
  const label = labelsIn(language);
  return [
    { role: 'undo', label: label('Отменить', 'Undo') },
    { role: 'redo', label: label('Повторить', 'Redo') },
    SEPARATOR,
    { role: 'cut', label: label('Вырезать', 'Cut') },
    { role: 'copy', label: label('Копировать', 'Copy') },
    { role: 'paste', label: label('Вставить', 'Paste') },
    { role: 'selectAll', label: label('Выделить всё', 'Select All') },
  ];
}

export function applicationMenu(language: Language, actions: { setUp: () => void; print: () => void }): Item[] {
  const label = labelsIn(language);
  const macOnly: Item[] = process.platform === 'darwin' ? [{ role: 'appMenu' }] : [];
  const sourceOnly: Item[] = app.isPackaged ? [] : [SEPARATOR, { role: 'toggleDevTools' }];
  return [
    ...macOnly,
    {
      label: label('Файл', 'File'),
      submenu: [
        { label: label('Печать…', 'Print…'), accelerator: 'CmdOrCtrl+P', click: actions.print },
        { id: 'setup', label: label('Сервер и режим…', 'Server and Mode…'), click: actions.setUp },
        SEPARATOR,
        { role: 'quit', label: label('Выход', 'Quit') },
      ],
    },
    { label: label('Правка', 'Edit'), submenu: editingMenu(language) },
    {
      label: label('Вид', 'View'),
      submenu: [
        { role: 'reload', label: label('Обновить', 'Reload') },
        SEPARATOR,
        { role: 'zoomIn', label: label('Крупнее', 'Zoom In') },
        { role: 'zoomOut', label: label('Мельче', 'Zoom Out') },
        { role: 'resetZoom', label: label('Обычный масштаб', 'Actual Size') },
        SEPARATOR,
        { role: 'togglefullscreen', label: label('Во весь экран', 'Full Screen') },
        { role: 'minimize', label: label('Свернуть', 'Minimise') },
        ...sourceOnly,
      ],
    },
    { label: label('Справка', 'Help'), submenu: [{ role: 'about', label: label('О программе', 'About Foyer') }] },
  ];
}
