import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** Helmet would work out the same headers anew for every reply, so only the first reply asks it. */
export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    global: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: "'none'", styleSrc: "'unsafe-inline'", frameAncestors: "'none'" },
    },
    crossOriginResourcePolicy: { policy: 'cross-origin' },
  });
  let headers: ReturnType<FastifyReply['raw']['getHeaders']> | undefined;
  app.addHook('onRequest', (_request, reply, done) => {
    if (!headers) {
      reply.helmet();
      headers = reply.raw.getHeaders();
    }
    reply.headers(headers);
    done();
  });
}
