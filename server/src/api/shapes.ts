// Pieces that many routes share.
import compress from '@fastify/compress';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { StatusRefusal } from '../refusals.ts';

export const REPLAY_TYPE = 'application/octet-stream';
export const NO_CONTENT = { response: { 204: z.undefined().describe('Done') } };

/** A limit for each address, counted for each route apart. */
export function perMinute(max: number) {
  return { config: { rateLimit: { max } } };
}

/** For the routes that follow in this plugin. Small answers are quicker without it. */
export async function compressAnswers(app: FastifyInstance): Promise<void> {
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
}

/** For the routes that follow in this plugin. `replayIn` then gives the file. */
export function acceptReplays(app: FastifyInstance): void {
  app.addContentTypeParser(REPLAY_TYPE, { parseAs: 'buffer' }, (_, body, done) => done(null, body));
}

export function replayIn({ body }: FastifyRequest): Buffer {
  if (!Buffer.isBuffer(body)) throw new StatusRefusal(415, `Send the replay file as ${REPLAY_TYPE}.`);
  return body;
}

/** Describes an answer that is a file. */
export function fileOfType(type: string) {
  return { response: { 200: { description: 'The file', content: { [type]: { schema: z.unknown() } } } } };
}
