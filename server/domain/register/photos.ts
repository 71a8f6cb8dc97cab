import { MAX_PHOTO_BYTES } from '@contract/api/arrival';
import { DAY_MS } from '@contract/dates';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { announceBooking } from '../bookings/write';

const MAX_PHOTOS = 8;
const JPEG_START = Buffer.from([0xff, 0xd8, 0xff]);

export async function addPhoto(tx: Tx, bookingId: number, requestId: number, base64: string): Promise<void> {
  const jpeg = Buffer.from(base64, 'base64');
  if (!jpeg.subarray(0, JPEG_START.length).equals(JPEG_START))
    throw invalid('jpeg', { ru: 'нужна фотография в формате JPEG', en: 'expected a JPEG photo' });
  if (jpeg.length > MAX_PHOTO_BYTES)
    throw invalid('jpeg', { ru: 'фотография больше 1,5 МБ', en: 'the photo is over 1.5 MB' });
  if ((await photoIdsOf(tx, requestId)).length >= MAX_PHOTOS)
    throw new Refusal(409, 'enough_photos', {
      ru: 'Фотографий уже достаточно. Дождитесь проверки',
      en: 'We have enough photos. Please wait while we check them',
    });
  await tx.db.insertInto('document_photos').values({ request_id: requestId, jpeg, created_at: tx.now() }).execute();
  await announceBooking(tx, bookingId);
  announceToStaff(tx, 'requests');
}

/** A photo is out of reach from the moment that its day is over, before any job has deleted it. */
export async function photoIdsOf({ db, now }: Context, requestId: number): Promise<number[]> {
  const photos = await db
    .selectFrom('document_photos')
    .select('id')
    .where('request_id', '=', requestId)
    .where('created_at', '>', now() - DAY_MS)
    .orderBy('id')
    .execute();
  return photos.map(({ id }) => id);
}

export async function forgetOldPhotos({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('document_photos')
    .where('created_at', '<=', now() - DAY_MS)
    .execute();
}
