import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Store } from '../store/store.ts';

function describe(error: FastifyError, request: FastifyRequest): string {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return `The body is larger than the limit of ${request.routeOptions.bodyLimit / 1024} kB.`;
  }
  const [issue] = hasZodFastifySchemaValidationErrors(error) ? error.validation : [];
  if (!issue?.message) return error.message;
  // Our own messages are whole sentences. The validator's need to be told what they are about.
  if (issue.message.endsWith('.')) return issue.message;
  const field = issue.instancePath.slice(1).replaceAll('/', '.');
  return `${field ? `"${field}"` : `The ${error.validationContext}`} is wrong: ${issue.message}.`;
}

/** Every failure is answered with a `Problem`. Only the sender's own mistakes are explained to them. */
export function answerProblems(store: Store) {
  return async (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => {
    const status = error.statusCode ?? (error instanceof Refusal ? 400 : 500);
    if (status < 500 || error instanceof Refusal) return reply.code(status).send({ message: describe(error, request) });
    if (!(await store.isHealthy())) return reply.code(503).send({ message: 'The database is down; try again soon.' });
    request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
    return reply.code(500).send({ message: 'Something went wrong on the server.' });
  };
}
