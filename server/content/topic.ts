import type { Topic } from '../core/topic';
import { legalText } from './legal';

export const content: Topic = {
  routes(api, ctx) {
    api.serve('GET /legal', 'public', ({ input, language }) => legalText(ctx, input.document, language));
  },
};
