import { useEffect, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { notices } from '@/lib/notices';
import { type OnUploaded, Uploads } from './uploads';

/** A field's uploads. `onUploaded` is that of the latest render, so it sees all that was edited meanwhile. */
export function useUploads(onUploaded: OnUploaded): Uploads {
  const [uploads] = useState(() => new Uploads());
  // The form is drawn again at once, so the next photo is added to a value that has this one.
  useLayoutEffect(() => uploads.deliverTo((path, file) => flushSync(() => onUploaded(path, file))));
  useEffect(
    () => () => {
      const names = uploads.pending.map(({ file }) => file.name).join(', ');
      uploads.dropAll();
      if (!names) return;
      notices.warning({
        ru: `Загрузка прервана: ${names}. Добавьте эти файлы ещё раз`,
        en: `The upload was stopped: ${names}. Add these files again`,
      });
    },
    [uploads],
  );
  return uploads;
}
