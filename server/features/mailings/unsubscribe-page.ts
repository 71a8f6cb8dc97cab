import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { languageOf } from '../../platform/http/api';
import { linkTarget } from '../../services/mailer/links';
import { buttonStyle, renderHtml } from '../../services/mailer/render';
import { unsubscribe } from '../../services/mailer/subscribers';

const WORDS = {
  ru: {
    ask: {
      title: 'Отписаться от рассылки?',
      text: 'Мы перестанем присылать предложения. Письма о ваших бронированиях будут приходить, как раньше.',
    },
    done: { title: 'Вы отписаны', text: 'Больше мы не будем присылать вам предложения.' },
    button: 'Отписаться',
  },
  en: {
    ask: { title: 'Unsubscribe?', text: 'We will stop sending offers. Mail about your bookings will still come.' },
    done: { title: 'You are unsubscribed', text: 'We will send you no more offers.' },
    button: 'Unsubscribe',
  },
};

function subscriberOf(ctx: Context, request: FastifyRequest): Promise<number | null> {
  const { token } = request.query as { token?: unknown };
  return linkTarget(ctx, 'unsubscribe', typeof token === 'string' ? token : '');
}

/** Opening the link only asks, since mail scanners open every link. The POST is also RFC 8058's one-click call. */
export function serveUnsubscribePage(app: FastifyInstance, ctx: Context): void {
  void app.register((scope, _options, done) => {
    // Mail programs post a form in one of two encodings, and nothing in it matters.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, _body, parsed) => parsed(null, {}));
    scope.route({
      method: ['GET', 'POST'],
      url: '/api/promo/unsubscribe',
      config: { access: 'public' },
      async handler(request, reply) {
        const language = languageOf(request);
        const subscriberId = await subscriberOf(ctx, request);
        const isAsking = subscriberId !== null && request.method === 'GET';
        if (subscriberId !== null && !isAsking)
          await transact(ctx, request.caller.actor, (tx) => unsubscribe(tx, [subscriberId]));
        const { title, text } = WORDS[language][isAsking ? 'ask' : 'done'];
        const form = `<form method="post"><button style="${buttonStyle(ctx.hotel)}">${WORDS[language].button}</button></form>`;
        const page = renderHtml(ctx.hotel, { language, title, blocks: [{ kind: 'text', text }] }, isAsking ? form : '');
        return reply.type('text/html; charset=utf-8').send(page);
      },
    });
    done();
  });
}
