import type { Migration } from '../schema-builder';

export const stayRatings: Migration = async ({ addColumn, index }) => {
  await addColumn('feedback', 'stay_id', 'integer references room_stays (id)');
  await index('feedback', ['stay_id']);
};
