import Type from 'typebox';
import { Done, Token, type Calls } from '../schema';

export const visitCalls = {
  'GET /booking/request': { summary: "A new visitor's token, good for one day", output: Type.String() },
  'GET /booking/delete-request': {
    summary: "End a visitor's token, given in the query or in X-Token-Request",
    input: Type.Object({ token_request: Type.Optional(Token) }),
    output: Done,
  },
} satisfies Calls;
