import { LEVELS, POINTS_FEATURE } from '@contract/loyalty';
import type { ServerModule } from '../../platform/core/module';
import { presentProgramme } from './levels';
import { erasePointsNotes, pointsHistory } from './points';

export const points: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /user/points', 'guest', ({ caller }) => pointsHistory(ctx, caller.account.userId));
    api.serve('GET /loyalty/programme', 'public', () => presentProgramme(ctx));
  },
  features: ({ hotel }) => (LEVELS.some((level) => hotel.loyalty[level].earn > 0) ? [POINTS_FEATURE] : []),
  guestData: {
    download: async ({ db }, { userId }) => ({
      points: await db
        .selectFrom('points')
        .select(['amount', 'reason', 'note', 'created_at'])
        .where('user_id', '=', userId)
        .orderBy('id')
        .execute(),
    }),
    erase: erasePointsNotes,
  },
};
