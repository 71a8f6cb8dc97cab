import { useLocation, useNavigate } from 'react-router-dom';
import { LANGUAGE_IDS, type Language } from '@contract/language';
import { api } from '@/lib/api';
import { session } from '@/lib/session';
import { ui } from '@/lib/ui';

/** Each language is named in itself, for a guest who cannot read the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { ru: 'Русский', en: 'English' };

export function useChangeLanguage(): (language: Language) => void {
  const navigate = useNavigate();
  const from = useLocation();
  return (language) => {
    ui.setLanguage(language);
    void navigate('/language', { replace: true, state: { from } });
    if (session.token === null) return;
    void api('POST /lang/changelang', { id_lang: LANGUAGE_IDS[language] }).then(({ token }) =>
      token && session.token && token !== session.token ? session.setToken(token) : undefined,
    );
  };
}
