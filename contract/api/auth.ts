import Type from 'typebox';
import { Done, Token, type Calls } from '../schema';

export const authCalls = {
  'POST /login/logout': {
    summary: 'End a token, given in the body or in X-Token',
    input: Type.Object({ token: Type.Optional(Token) }),
    output: Done,
  },
} satisfies Calls;

export const authForms = {};
