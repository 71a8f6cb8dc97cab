import type { ComponentProps, ReactNode } from 'react';
import { comesInWidths, PICTURE_WIDTHS, type PictureWidth } from '@contract/pictures';
import roomFallback from '@/assets/room.svg';
import { serverAddress } from '@/lib/api';

/** Higher pixel densities double a photo's size for a difference that can hardly be seen. */
const MAX_DENSITY = 2;
/** A photo that fills a narrower frame loses its sides, so it has to be wider than the frame. */
const USUAL_RATIO = 3 / 2;

/** The address of one of the hotel's pictures, at most `width` pixels wide. */
export function pictureAddress(path: string, width: PictureWidth): string {
  return serverAddress(comesInWidths(path) ? `${path}?w=${width}` : path);
}

export function pictureSet(path: string): string {
  if (!comesInWidths(path)) return serverAddress(path);
  return PICTURE_WIDTHS.map((width) => `${pictureAddress(path, width)} ${width}w`).join(', ');
}

/** Sets `sizes` from the measured width, since `sizes` cannot express the container queries that size a frame. */
function keepSizesTrue(image: HTMLImageElement): () => void {
  const observer = new ResizeObserver(() => {
    const needed = Math.max(image.clientWidth, image.clientHeight * USUAL_RATIO);
    if (needed > 0) image.sizes = `${Math.ceil(needed * Math.min(1, MAX_DENSITY / devicePixelRatio))}px`;
  });
  observer.observe(image);
  return () => observer.disconnect();
}

/** For an `img` whose width is set by CSS: it loads when it is about to be seen, in the size that its frame needs. */
export function fitted(path: string | null | undefined, fallback?: string): ComponentProps<'img'> {
  if (!path || !comesInWidths(path)) return { src: path ? serverAddress(path) : fallback };
  // Safari starts loading as soon as it has an address, so the addresses come last.
  return {
    ref: keepSizesTrue,
    loading: 'lazy',
    sizes: '1px',
    srcSet: pictureSet(path),
    src: pictureAddress(path, 160),
  };
}

interface PictureProps {
  /** A path from the server. Without one, `fallback` or a drawing of a room stands in. */
  src: string | null | undefined;
  fallback?: string;
  /** Leave it out when the text beside the picture says the same. */
  alt?: string;
  ratio?: string;
  className?: string;
}

export function Picture({
  src,
  fallback = roomFallback,
  alt = '',
  ratio = '3 / 2',
  className,
}: PictureProps): ReactNode {
  return (
    <img
      {...fitted(src, fallback)}
      alt={alt}
      className={`picture ${className ?? ''}`}
      style={{ '--ratio': ratio } as object}
      decoding="async"
      draggable={false}
    />
  );
}
