import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { mediaPath } from '@contract/pictures';
import { Picture } from '@/components/picture';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import { OrderedPhotos } from './ordered-photos';
import { PhotoFrame } from './photo-frame';
import styles from './photos.module.css';
import { focusPickButton, TileButton } from './tile-button';
import { useUploads } from './use-uploads';

const TEXTS = {
  choose: { ru: 'Выбрать файл', en: 'Choose a picture' },
  replace: { ru: 'Заменить', en: 'Replace' },
  remove: { ru: 'Убрать: {label}', en: 'Remove: {label}' },
  onlyOne: {
    ru: 'Здесь нужно одно изображение, поэтому взято первое: {name}',
    en: 'Only one picture fits here, so we used the first: {name}',
  },
  add: { ru: 'Добавить фото', en: 'Add photos' },
  order: {
    ru: 'Первое фото — обложка. Порядок можно менять стрелками или перетаскиванием',
    en: 'The first photo is the cover. Drag the photos, or use the arrows, to change their order',
  },
  repeated: { ru: 'Это фото здесь уже есть: {name}', en: 'This photo is already here: {name}' },
} satisfies Texts;

export interface PhotoFieldProps {
  label: string;
  /** A path, as the hotel's settings hold it. */
  value: string | undefined;
  onChange: (path: string | undefined) => void;
  error?: string;
}

export interface PhotosFieldProps extends Pick<PhotoFieldProps, 'label' | 'error'> {
  value: readonly string[];
  onChange: (paths: string[]) => void;
}

/** The old picture stays until a new one has been accepted. */
export function PhotoField({ label, value, onChange, error }: PhotoFieldProps): ReactNode {
  const t = useT();
  const uploads = useUploads((path) => onChange(path));
  function take([file, ...others]: File[]): void {
    if (!file) return;
    if (others.length > 0) notices.warning(t(TEXTS.onlyOne, { name: file.name }));
    uploads.dropAll();
    uploads.add(file);
  }
  return (
    <PhotoFrame
      label={label}
      error={error}
      pickLabel={t(value ? TEXTS.replace : TEXTS.choose)}
      multiple={false}
      uploads={uploads}
      onFiles={take}
    >
      {value && (
        <li className={styles.tile}>
          <Picture src={mediaPath(value)} alt={label} className={styles.whole} />
          <div className={styles.tools}>
            <TileButton
              icon={Trash2}
              label={t(TEXTS.remove, { label })}
              onClick={(event) => {
                focusPickButton(event);
                onChange(undefined);
              }}
            />
          </div>
        </li>
      )}
    </PhotoFrame>
  );
}

export function PhotosField({ label, value, onChange, error }: PhotosFieldProps): ReactNode {
  const t = useT();
  const uploads = useUploads((path, { name }) => {
    if (value.includes(path)) notices.warning(t(TEXTS.repeated, { name }));
    else onChange([...value, path]);
  });
  return (
    <PhotoFrame
      label={label}
      hint={t(TEXTS.order)}
      error={error}
      pickLabel={t(TEXTS.add)}
      multiple
      uploads={uploads}
      onFiles={(files) => {
        for (const file of files) uploads.add(file);
      }}
    >
      <OrderedPhotos paths={value} onChange={onChange} />
    </PhotoFrame>
  );
}
