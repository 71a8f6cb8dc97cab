import type { LanguageOption } from '@contract/api/profile';
import { type Language, LANGUAGE_IDS, LANGUAGES, type Text } from '@contract/language';
import { HEADERS } from '@contract/protocol';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { headerText } from '../../platform/http/caller';
import { loadUser, updateUser } from '../../services/identity/users';

const OWN_NAMES: Text = { ru: 'Русский', en: 'English' };

function optionFor(code: Language): LanguageOption {
  return { id_lang: LANGUAGE_IDS[code], code, lang: OWN_NAMES[code] };
}

export function serveLanguages(api: Api, ctx: Context): void {
  api.serve('GET /lang/language', 'public', () => LANGUAGES.map(optionFor));

  api.serve('GET /lang/what', 'public', async ({ caller: { account }, language }) =>
    optionFor(account ? (await loadUser(ctx, account.userId)).language : language),
  );

  api.serve('POST /lang/changelang', 'public', async ({ input, caller: { account }, request }) => {
    const language = LANGUAGES.find((code) => LANGUAGE_IDS[code] === input.id_lang);
    if (!language) throw invalid('id_lang', { ru: 'такого языка нет', en: 'there is no such language' });
    if (!account) return { token: null };
    await updateUser(ctx, account.userId, { language });
    return { token: headerText(request.headers, HEADERS.account) ?? null };
  });
}
