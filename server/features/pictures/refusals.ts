import { PICTURE_TOO_HEAVY } from '@contract/pictures';
import { Refusal } from '../../platform/base/refusal';

export const tooHeavy = (): Refusal => new Refusal(413, 'file_too_large', PICTURE_TOO_HEAVY);

export function emptyFile(): Refusal {
  return new Refusal(400, 'empty_file', {
    ru: 'Файл пуст. Если он хранится в облаке, сначала скачайте его на устройство',
    en: 'The file is empty. If it is stored in the cloud, download it to this device first',
  });
}

export function notAPicture(): Refusal {
  return new Refusal(415, 'not_a_picture', {
    ru: 'Это не изображение, или его формат не поддерживается. Выберите файл JPEG, PNG, WebP, AVIF, GIF или SVG',
    en: 'This is not a picture, or not in a format that can be used. Choose a JPEG, PNG, WebP, AVIF, GIF or SVG file',
  });
}

export function heicPicture(): Refusal {
  return new Refusal(415, 'heic_picture', {
    ru: 'Это снимок в формате HEIC. Сохраните его как JPEG или добавьте прямо с iPhone, из медиатеки: телефон сам его преобразует',
    en: 'This photo is a HEIC. Save it as a JPEG, or add it on the iPhone itself, from the Photo Library: the phone converts it',
  });
}

export function damagedPicture(): Refusal {
  return new Refusal(400, 'damaged_picture', {
    ru: 'Файл повреждён или скопирован не до конца. Скопируйте или скачайте его заново',
    en: 'The file is damaged or cut short. Copy or download it again',
  });
}

export function tooManyPixels(width: number, height: number, megapixels: number): Refusal {
  return new Refusal(413, 'too_many_pixels', {
    ru: `Изображение слишком велико: ${width} × ${height}, а можно не больше ${megapixels} Мп. Уменьшите его: хватит 3000 пикселей по длинной стороне`,
    en: `The picture is too large: ${width} × ${height}, over the limit of ${megapixels} megapixels. Make it smaller: 3000 pixels on the long side is enough`,
  });
}
