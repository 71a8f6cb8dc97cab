import Type, { type Static } from 'typebox';
import { ROLES } from '../protocol';
import { Done, Formatted, Instant, Language, Nullable, OneOf, Phone, Token, type Calls } from '../schema';
import { SOCIAL_NETWORKS } from '../sign-in';

const Login = Formatted('not-blank', 64);
const Password = Type.String({ minLength: 1, maxLength: 200 });

/** What a social network says about a person. It only fills in forms, and proves nothing. */
const SuggestedProfile = Type.Object({
  name: Type.String(),
  surname: Type.String(),
  email: Type.String(),
  phone: Type.String(),
});
export type SuggestedProfile = Static<typeof SuggestedProfile>;

export const authCalls = {
  'POST /login/signup': {
    summary: "Call a phone. The last 4 digits of the caller's number are the code",
    input: Type.Object({ login: Phone, lang: Type.Optional(Language) }),
    output: Type.Object({ retry_after: Type.Integer({ description: 'Seconds until another call may be asked for' }) }),
  },
  'POST /login/loginauth': {
    summary: 'Sign in: a guest with a phone and its code, staff with a login and a password',
    input: Type.Object({
      login: Login,
      password: Password,
      lang: Type.Optional(Language),
      consent: Type.Optional(Type.Boolean({ description: 'The guest ticked the box for personal data' })),
      social_link: Type.Optional(Token),
      desk_key: Type.Optional(
        Type.String({
          minLength: 16,
          maxLength: 100,
          description:
            "A random text that a desk keeps. Once a login has signed in with it, others' wrong passwords do not slow it there",
        }),
      ),
    }),
    output: Type.Object({ token: Type.String() }),
  },
  'POST /login/logout': {
    summary: 'End a token, given in the body or in X-Token',
    input: Type.Object({ token: Type.Optional(Token) }),
    output: Done,
  },
  'POST /login/role': {
    summary: "Swap the token for one in another of the caller's own roles",
    input: Type.Object({ role: OneOf(ROLES) }),
    output: Type.Object({ token: Type.String() }),
  },
  'POST /login/unlock': {
    summary: "Check the signed-in member of staff's password again. The token stays the same",
    input: Type.Object({ password: Password }),
    output: Done,
  },
  'POST /socialauth/start': {
    summary: "The address of a social network's sign-in page",
    input: Type.Object({
      network: OneOf(SOCIAL_NETWORKS),
      redirect: Type.Optional(Type.String({ maxLength: 2000, description: 'Handed back by /socialauth/auth' })),
    }),
    output: Type.Object({ url: Type.String() }),
  },
  'POST /socialauth/auth': {
    summary: 'Finish a social sign-in. A new identity gets `social_link`, to send to /login/loginauth after a call',
    input: Type.Object({
      code: Type.String({ minLength: 1, maxLength: 2000 }),
      state: Token,
      device_id: Type.Optional(Type.String({ maxLength: 500 })),
    }),
    output: Type.Object({
      token: Nullable(Type.String()),
      social_link: Nullable(Type.String()),
      suggested: SuggestedProfile,
      redirect: Nullable(Type.String()),
    }),
  },
  'POST /desk/sign-in-code': {
    summary: 'A single-use code for a guest whom the call cannot reach',
    input: Type.Object({ phone: Phone }),
    output: Type.Object({ phone: Type.String(), code: Type.String(), expires_at: Instant }),
  },
  'GET /sandbox/calls': {
    summary: 'The demo calls made to a phone, newest first',
    input: Type.Object({ phone: Phone }),
    output: Type.Array(Type.Object({ from: Type.String(), at: Instant })),
  },
} satisfies Calls;

export const authForms = {
  signInByCall: Type.Object({ login: Phone, consent: Type.Literal(true) }),
  staffSignIn: Type.Object({ login: Login, password: Password }),
  receptionCode: Type.Object({ phone: Phone }),
};
