import type { ReactNode } from 'react';
import roomFallback from '@/assets/room.svg';
import { serverAddress } from '@/lib/api';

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
      src={src ? serverAddress(src) : fallback}
      alt={alt}
      className={`picture ${className ?? ''}`}
      style={{ '--ratio': ratio } as object}
      decoding="async"
      draggable={false}
    />
  );
}
