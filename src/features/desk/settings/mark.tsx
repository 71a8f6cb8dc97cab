import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Path, stepsOf } from '@contract/setting-paths';
import { type Texts, useT } from '@/i18n/translate';
import { useEditor } from './editor';

const TEXTS = {
  wrong: { ru: 'Нужно исправить', en: 'Needs correcting' },
  unsaved: { ru: 'Не сохранено', en: 'Not saved' },
} satisfies Texts;

/** Says that something behind a link has a problem, or is not saved yet. */
export function Mark({ covers }: { covers: (path: Path) => boolean }): ReactNode {
  const [t, { edits, problems }] = [useT(), useEditor()];
  if (problems.some(({ field }) => covers(stepsOf(field))))
    return (
      <Badge size="md" color="red">
        {t(TEXTS.wrong)}
      </Badge>
    );
  // A removed item's place now belongs to its neighbour.
  const isEdited = edits.some(({ path, after }) =>
    covers(after === undefined && typeof path.at(-1) === 'number' ? path.slice(0, -1) : path),
  );
  return (
    isEdited && (
      <Badge size="md" color="yellow">
        {t(TEXTS.unsaved)}
      </Badge>
    )
  );
}
