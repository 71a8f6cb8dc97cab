import type { Language, Text } from '@contract/language';
import { SOCIAL_RETURN_PATH } from '@contract/sign-in';
import type { Basics } from '../../platform/core/context';
import { authorizationUrl, challengeOf, type SocialIdentity, type SocialProvider } from './provider';

export const SANDBOX_SOCIAL_PAGE = '/sandbox/social';

const PEOPLE: SocialIdentity[] = [
  { subject: 'vera', name: 'Вера', surname: 'Образцова', email: 'vera@example.com', phone: '+79002223344' },
  { subject: 'sam', name: 'Sam', surname: 'Sample', email: 'sam@example.com', phone: '+79003334455' },
];

const TEXTS = {
  mark: { ru: 'Демо', en: 'Demo' },
  title: { ru: 'Вход через соцсеть', en: 'Social sign-in' },
  lead: {
    ru: 'В настоящем отеле здесь откроется VK ID или Яндекс ID. Выберите вымышленного гостя.',
    en: 'At a real hotel, VK ID or Yandex ID opens here. Choose a made-up guest.',
  },
  cancel: { ru: 'Отмена', en: 'Cancel' },
} satisfies Record<string, Text>;

const STYLE = `
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #f4f1ea; color: #1d2624;
    font: 18px/1.5 system-ui, sans-serif }
  main { box-sizing: border-box; width: min(460px, 100vw - 32px); padding: 32px; border-radius: 24px; background: #fff }
  mark { padding: 4px 14px; border-radius: 99px; background: #ffe9b0; font-weight: 600 }
  h1 { margin: 16px 0 0; font-size: 28px }
  a { display: block; margin-top: 12px; padding: 16px 20px; border-radius: 14px; color: inherit; text-align: center }
  a.person { background: #1f4b43; color: #fff; font-weight: 600; text-decoration: none }`;

/** The network's own page. Its codes carry the PKCE challenge, so the sandbox needs no memory. */
export function sandboxSocialPage(state: string, challenge: string, language: Language): string {
  const back = (result: Record<string, string>): string =>
    `${SOCIAL_RETURN_PATH}?${new URLSearchParams({ ...result, state }).toString().replaceAll('&', '&amp;')}`;
  const people = PEOPLE.map(
    ({ subject, name, surname }) =>
      `<a class="person" href="${back({ code: `${subject}.${challenge}` })}">${name} ${surname}</a>`,
  );
  return `<!doctype html><html lang="${language}"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${TEXTS.title[language]}</title><style>${STYLE}</style>
    <main><mark>${TEXTS.mark[language]}</mark><h1>${TEXTS.title[language]}</h1><p>${TEXTS.lead[language]}</p>
    ${people.join('')}<a href="${back({ error: 'access_denied' })}">${TEXTS.cancel[language]}</a></main></html>`;
}

export function sandboxSocial({ publicUrl }: Basics): SocialProvider {
  return {
    authorizeUrl: (attempt) =>
      authorizationUrl(`${publicUrl()}${SANDBOX_SOCIAL_PAGE}`, attempt, { lang: attempt.language }),

    identify({ verifier }, code) {
      const person = PEOPLE.find(({ subject }) => code === `${subject}.${challengeOf(verifier)}`);
      return person ? Promise.resolve(person) : Promise.reject(new Error('The demo network gave no such code'));
    },
  };
}
