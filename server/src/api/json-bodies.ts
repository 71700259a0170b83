// JSON is parsed on the thread that steps the matches only while it is small, whatever limit a route has for files.
import type { FastifyInstance } from 'fastify';
import { StatusRefusal } from '../refusals.ts';

export const BODY_LIMIT_BYTES = 16 * 1024;
const JSON_TYPE = 'application/json';

export function parseOnlySmallJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(JSON_TYPE, { parseAs: 'string' }, (request, body, done) => {
    if (body.length <= BODY_LIMIT_BYTES) parse(request, body, done);
    else done(new StatusRefusal(413, `A JSON body is larger than the limit of ${BODY_LIMIT_BYTES / 1024} kB.`));
  });
}

/** The routes of this plugin get their bodies as bytes, for a worker thread to parse. Their schemas only describe. */
export function leaveJsonUnparsed(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(JSON_TYPE, { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  app.setValidatorCompiler(() => (value) => ({ value }));
}
