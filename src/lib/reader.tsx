import { observer } from 'mobx-react-lite';
import { createContext, type ReactNode, useMemo } from 'react';
import type { Language } from '@contract/language';
import { session } from './session';
import { ui } from './ui';

/** The language and the account's token. `useApi` caches server data by both. */
export const ReaderContext = createContext<{ language: Language; token: string | null } | null>(null);

export const WithReader = observer(function WithReader({ children }: { children: ReactNode }): ReactNode {
  const [{ language }, { token }] = [ui, session];
  const reader = useMemo(() => ({ language, token }), [language, token]);
  return <ReaderContext value={reader}>{children}</ReaderContext>;
});
