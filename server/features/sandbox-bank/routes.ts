import formBody from '@fastify/formbody';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SANDBOX_OUTCOMES, type SandboxOutcome } from '@contract/api/payments';
import { followIfPossible } from '../../domain/payments/follow-payment';
import { followNotification } from '../../domain/payments/notifications';
import { findAttempt, presentPayment } from '../../domain/payments/present';
import { today } from '../../hotel/lookup';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { type Api, languageOf } from '../../platform/http/api';
import { SANDBOX_PAGE } from '../../providers/payments/sandbox';
import { decideOperation, findOperation, isOpen, type Operation } from '../../providers/payments/sandbox-books';
import { CARD_FIELDS, type CardForm, checkCardForm, readCardForm, TEST_CARDS } from './card-form';
import { type PageState, renderPage } from './page';

type PageRequest = FastifyRequest<{ Params: { id: string }; Querystring: { fill?: unknown }; Body: unknown }>;

const asOutcome = (value: unknown): SandboxOutcome | undefined => SANDBOX_OUTCOMES.find((outcome) => outcome === value);

function fieldOf(body: unknown, name: string): string {
  const value: unknown = typeof body === 'object' && body !== null ? Reflect.get(body, name) : '';
  return typeof value === 'string' ? value.trim() : '';
}

function formOf(body: unknown): CardForm {
  return Object.fromEntries(CARD_FIELDS.map((name) => [name, fieldOf(body, name)])) as CardForm;
}

/** The sandbox provider's side: its card page, and the banking app that its QR code opens. */
export async function serveSandbox(api: Api, ctx: Context): Promise<void> {
  api.serve('POST /sandbox/payment', 'public', async ({ input, caller, language }) => {
    const { id, key } = await findAttempt(ctx, input.order);
    const operation = await findOperation(ctx, 'key', key);
    if (!operation) throw notFound();
    await decideOperation(ctx, operation, input.outcome);
    return presentPayment(ctx, caller, await followIfPossible(ctx, id), language);
  });

  async function load(request: PageRequest): Promise<Operation | null> {
    const operation = await findOperation(ctx, 'id', request.params.id);
    return operation?.kind === 'payment' || operation?.kind === 'binding' ? operation : null;
  }

  function show(request: PageRequest, reply: FastifyReply, state: PageState): FastifyReply {
    const language = state.operation?.details.language ?? languageOf(request);
    return reply.header('cache-control', 'no-store').type('text/html; charset=utf-8').send(renderPage(state, language));
  }

  await api.app.register(async (pages) => {
    if (!pages.hasContentTypeParser('application/x-www-form-urlencoded')) await pages.register(formBody);

    pages.get(`${SANDBOX_PAGE}/:id`, async (request: PageRequest, reply) => {
      const operation = await load(request);
      const fill = asOutcome(request.query.fill);
      const year = String(Number(today(ctx).slice(2, 4)) + 3);
      const form = formOf(
        fill && { number: TEST_CARDS[fill], cardholder: 'DEMO GUEST', month: '12', year, cvv: '123' },
      );
      return show(request, reply.status(operation ? 200 : 404), { operation, form, problems: {} });
    });

    pages.post(`${SANDBOX_PAGE}/:id`, async (request: PageRequest, reply) => {
      const operation = await load(request);
      const form = formOf(request.body);
      if (!operation || !isOpen(operation))
        return show(request, reply.status(operation ? 200 : 404), { operation, form, problems: {} });

      const needsCard = operation.details.method !== 'sbp' && operation.status === 'pending';
      const problems = needsCard ? checkCardForm(form, today(ctx).slice(0, 7)) : {};
      const answer = needsCard
        ? readCardForm(form)
        : { outcome: asOutcome(fieldOf(request.body, 'outcome')), card: undefined };
      if (Object.keys(problems).length > 0 || !answer.outcome)
        return show(request, reply.status(400), { operation, form: { ...form, cvv: '' }, problems });

      await decideOperation(ctx, operation, answer.outcome, answer.card);
      await followNotification(ctx, operation.id);
      return reply.redirect(operation.details.returnUrl ?? '/', 303);
    });
  });
}
