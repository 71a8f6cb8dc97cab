import { ActionIcon, Button, Popover, Stack } from '@mantine/core';
import { Maximize, SlidersHorizontal } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform/index';
import { SIZES, THEMES, ui } from '@/lib/ui';
import { Choices } from './choices';

const TEXTS = {
  display: { ru: 'Вид', en: 'Display' },
  size: { ru: 'Размер', en: 'Size' },
  medium: { ru: 'Обычный', en: 'Medium' },
  small: { ru: 'Мелкий', en: 'Small' },
  mini: { ru: 'Мини', en: 'Mini' },
  large: { ru: 'Крупный', en: 'Large' },
  theme: { ru: 'Тема', en: 'Theme' },
  light: { ru: 'Светлая', en: 'Light' },
  dark: { ru: 'Тёмная', en: 'Dark' },
  contrast: { ru: 'Контрастная', en: 'High contrast' },
  fullScreen: { ru: 'Во весь экран', en: 'Full screen' },
  noFullScreen: { ru: 'Этот браузер не поддерживает полноэкранный режим', en: 'This browser cannot go full screen' },
} satisfies Texts;

async function toggleFullScreen(): Promise<void> {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    notices.warning(TEXTS.noFullScreen);
  }
}

/** Size, theme and full screen. */
export const DisplayMenu = observer(function DisplayMenu(): ReactNode {
  const t = useT();
  const sizes = SIZES.filter((size) => size !== 'large' || isKiosk);
  return (
    <Popover position="bottom-end" width="min(25rem, 94vw)" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.display)}>
          <SlidersHorizontal />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="md">
        <Stack>
          <Choices
            look="pills"
            label={t(TEXTS.size)}
            options={sizes.map((value) => ({ value, label: t(TEXTS[value]) }))}
            value={ui.size}
            onChange={(size) => ui.setSize(size)}
          />
          <Choices
            look="pills"
            label={t(TEXTS.theme)}
            options={THEMES.map((value) => ({ value, label: t(TEXTS[value]) }))}
            value={ui.theme}
            onChange={(theme) => ui.setTheme(theme)}
          />
          {!isKiosk && (
            <Button variant="default" leftSection={<Maximize />} onClick={toggleFullScreen}>
              {t(TEXTS.fullScreen)}
            </Button>
          )}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
});
