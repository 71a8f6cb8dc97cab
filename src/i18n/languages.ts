import { useLocation, useNavigate, useNavigation } from 'react-router-dom';
import { type Language, LANGUAGE_IDS } from '@contract/language';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { session } from '@/lib/session';
import { ui } from '@/lib/ui';

/** Each language is named in itself, for a guest who cannot read the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { ru: 'Русский', en: 'English' };

const CHANGED = { ru: 'Язык изменен', en: 'Language changed' };

export function useChangeLanguage(): (language: Language) => void {
  const navigate = useNavigate();
  const here = useLocation();
  const isLeaving = useNavigation().state !== 'idle';

  /** Shows /language in the address without opening that route, so the page stays mounted with all that was typed. */
  async function passThrough(): Promise<void> {
    const inPlace = { replace: true, state: here.state as unknown };
    await navigate(here, { ...inPlace, mask: '/language' });
    await navigate(here, inPlace);
  }

  return (language) => {
    ui.setLanguage(language);
    notices.success(CHANGED);
    if (!isLeaving) void passThrough();
    if (session.token === null) return;
    void api('POST /lang/changelang', { id_lang: LANGUAGE_IDS[language] }).then(({ token }) =>
      token && session.token && token !== session.token ? session.setToken(token) : undefined,
    );
  };
}
