import Type, { type Static } from 'typebox';
import { type Calls, Nullable } from '../schema';

const Guide = Type.Object({
  articles: Type.Array(
    Type.Object({
      title: Type.String(),
      text: Type.String({ description: 'Markdown' }),
      picture: Nullable(Type.String()),
    }),
  ),
  taxi: Type.Array(Type.Object({ title: Type.String(), number: Type.String(), note: Type.String() })),
});
export type Guide = Static<typeof Guide>;

export const guideCalls = {
  'GET /guide': { summary: "The hotel's own articles for guests, and the phones of local taxis", output: Guide },
} satisfies Calls;
