import { browserPlatform } from './browser';
import { electronPlatform } from './electron';
import type { Platform } from './types';

export const platform: Platform = window.foyer ? await electronPlatform(window.foyer) : browserPlatform();

export const isKiosk = platform.mode === 'kiosk';
