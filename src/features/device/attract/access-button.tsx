import { Accessibility } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import { platform } from '@/lib/platform';
import { ui } from '@/lib/ui';
import './reach.css';

const LABEL = { ru: 'Специальные возможности', en: 'Accessible mode' } satisfies Texts[string];

/** Large text, high contrast, more time, and on a portrait screen everything in the lower half. The wipe undoes it. */
export function AccessButton(): ReactNode {
  const t = useT();
  const [isOn, setOn] = useState(document.documentElement.hasAttribute('data-reach'));

  function toggle(): void {
    setOn(!isOn);
    ui.setSize(isOn ? 'medium' : 'large');
    ui.setTheme(isOn ? 'light' : 'contrast');
    platform.idle.setUnhurried(!isOn);
    document.documentElement.toggleAttribute('data-reach', !isOn);
  }

  return (
    <button type="button" aria-pressed={isOn} onClick={toggle}>
      <Accessibility />
      {t(LABEL)}
    </button>
  );
}
