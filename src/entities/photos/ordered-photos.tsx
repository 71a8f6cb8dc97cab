import { DndContext, pointerWithin, useDraggable, useDroppable, useSensors } from '@dnd-kit/core';
import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { mediaPath } from '@contract/pictures';
import { Picture } from '@/components/picture';
import { type Texts, useT } from '@/i18n/translate';
import { NO_ANNOUNCEMENTS, usePointerSensors } from '@/lib/dragging';
import styles from './photos.module.css';
import { focusPickButton, TileButton } from './tile-button';

const TEXTS = {
  photo: { ru: 'Фото {n} из {count}', en: 'Photo {n} of {count}' },
  cover: { ru: 'Обложка', en: 'Cover' },
  earlier: { ru: 'Фото {n}: переместить к началу', en: 'Photo {n}: move earlier' },
  later: { ru: 'Фото {n}: переместить к концу', en: 'Photo {n}: move later' },
  remove: { ru: 'Фото {n}: убрать', en: 'Photo {n}: remove' },
} satisfies Texts;

/** Keyboards and screen readers use the arrows under each photo, so dnd-kit's own instructions are not shown. */
const ACCESSIBILITY = { container: document.createElement('div'), announcements: NO_ANNOUNCEMENTS };

interface TileProps {
  id: string;
  path: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
  onRemove: () => void;
}

function Tile({ id, path, index, count, onMove, onRemove }: TileProps): ReactNode {
  const t = useT();
  const { setNodeRef: setHeld, listeners, transform, isDragging } = useDraggable({ id });
  const { setNodeRef: setPlace, isOver } = useDroppable({ id });
  const n = index + 1;
  return (
    <li ref={setPlace} className={styles.tile} data-over={(isOver && !isDragging) || undefined}>
      <div
        ref={setHeld}
        className={styles.handle}
        data-held={isDragging || undefined}
        style={transform ? { translate: `${transform.x}px ${transform.y}px` } : undefined}
        {...listeners}
      >
        <Picture src={mediaPath(path)} alt={t(TEXTS.photo, { n, count })} />
        {index === 0 && <span className={styles.cover}>{t(TEXTS.cover)}</span>}
      </div>
      <div className={styles.tools}>
        <TileButton
          icon={ArrowLeft}
          label={t(TEXTS.earlier, { n })}
          isIdle={n === 1}
          onClick={() => onMove(index - 1)}
        />
        <TileButton
          icon={ArrowRight}
          label={t(TEXTS.later, { n })}
          isIdle={n === count}
          onClick={() => onMove(index + 1)}
        />
        <TileButton
          icon={Trash2}
          label={t(TEXTS.remove, { n })}
          onClick={(event) => {
            focusPickButton(event);
            onRemove();
          }}
        />
      </div>
    </li>
  );
}

interface OrderedPhotosProps {
  paths: readonly string[];
  onChange: (paths: string[]) => void;
}

/** List items that are put in order by dragging, or with the arrows under each. */
export function OrderedPhotos({ paths, onChange }: OrderedPhotosProps): ReactNode {
  const sensors = useSensors(...usePointerSensors());
  // A hotel file may name one picture twice.
  const photos = paths.map((path, index) => ({ path, id: paths.indexOf(path) === index ? path : `${path} ${index}` }));
  const indexOf = (id: string | number): number => photos.findIndex((photo) => photo.id === id);
  const without = (index: number): string[] => paths.filter((_, other) => other !== index);
  function move(from: number, to: number): void {
    const rest = without(from);
    if (from !== to) onChange([...rest.slice(0, to), ...paths.slice(from, from + 1), ...rest.slice(to)]);
  }
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={ACCESSIBILITY}
      onDragEnd={({ active, over }) => over && move(indexOf(active.id), indexOf(over.id))}
    >
      {photos.map(({ id, path }, index) => (
        <Tile
          key={id}
          id={id}
          path={path}
          index={index}
          count={photos.length}
          onMove={(to) => move(index, to)}
          onRemove={() => onChange(without(index))}
        />
      ))}
    </DndContext>
  );
}
