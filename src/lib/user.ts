import { createContext, use } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { api } from './api';
import { session } from './session';
import { primeReply } from './use-api';

export const UserContext = createContext<UserInfo | null>(null);

/** The signed-in user, or null for a visitor. After changing the profile, call `refresh('GET /user/info')`. */
export function useUser(): UserInfo | null {
  return use(UserContext);
}

/** Starts to act with `token`, after a sign-in or a change of role. The page in view stays mounted. */
export async function signIn(token: string): Promise<UserInfo> {
  const user = await api('GET /user/info', undefined, { token });
  primeReply('GET /user/info', undefined, user, token);
  await session.setToken(token);
  return user;
}
