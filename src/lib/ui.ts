import { makeAutoObservable } from 'mobx';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@contract/language';
import type { StorageKey } from '@contract/storage';
import { platform } from './platform/index';

/** `large` is set by the kiosk's access button. */
export const SIZES = ['medium', 'small', 'mini', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const THEMES = ['light', 'dark', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

const MOBILE_MAX_WIDTH_PX = 930;

function storedChoice<Value extends string>(key: StorageKey, values: readonly Value[], fallback: Value): Value {
  return values.find((value) => value === platform.storage.get(key)) ?? fallback;
}

/** How the interface looks, as its user has chosen. */
class Interface {
  language: Language = storedChoice('language', LANGUAGES, DEFAULT_LANGUAGE);
  size: Size = storedChoice('size', SIZES, 'medium');
  theme: Theme = storedChoice('theme', THEMES, 'light');
  device: 'desktop' | 'mobile' = 'desktop';
  isMenuOpen = false;

  constructor() {
    makeAutoObservable(this);
    const narrow = matchMedia(`(max-width: ${MOBILE_MAX_WIDTH_PX}px)`);
    this.device = narrow.matches ? 'mobile' : 'desktop';
    this.isMenuOpen = !narrow.matches && platform.storage.get('sidebarStatus') !== '0';
    narrow.addEventListener('change', () => this.setDevice(narrow.matches ? 'mobile' : 'desktop'));
  }

  setLanguage(language: Language): void {
    this.language = language;
    void platform.storage.set('language', language);
  }

  setSize(size: Size): void {
    this.size = size;
    void platform.storage.set('size', size);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    void platform.storage.set('theme', theme);
  }

  setMenuOpen(isOpen: boolean): void {
    this.isMenuOpen = isOpen;
    void platform.storage.set('sidebarStatus', isOpen ? '1' : '0');
  }

  private setDevice(device: 'desktop' | 'mobile'): void {
    this.device = device;
    // Only a tap is a choice to remember; a resized window is not.
    this.isMenuOpen = device === 'desktop';
  }
}

export const ui = new Interface();
