import type { Text } from './language';

/** The widths in pixels that `/media/<path>?w=` serves. */
export const PICTURE_WIDTHS = [160, 320, 480, 800, 1280, 1920, 2560] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

const MAX_UPLOAD_MB = 40;
export const MAX_PICTURE_BYTES = MAX_UPLOAD_MB * 1024 * 1024;

export const PICTURE_TOO_HEAVY: Text = {
  ru: `Файл больше ${MAX_UPLOAD_MB} МБ. Сохраните снимок в формате JPEG или уменьшите его`,
  en: `The file is over ${MAX_UPLOAD_MB} MB. Save the photo as a JPEG, or make it smaller`,
};

/** A drawing (SVG) fits any screen, and is served as it is. */
export const comesInWidths = (path: string): boolean => /\.(png|jpe?g|webp|avif|gif)$/i.test(path);

/** Where the server shows a picture that the settings name. */
export function mediaPath(file: string): string;
export function mediaPath(file: string | null | undefined): string | null;
export function mediaPath(file: string | null | undefined): string | null {
  return file ? `/media/${file.split('/').map(encodeURIComponent).join('/')}` : null;
}
