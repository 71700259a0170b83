// Pieces that many routes' options share.
import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

export const NO_CONTENT = { response: { 204: z.undefined().describe('Done') } };

/** A limit for each address, counted for each route apart. */
export function perMinute(max: number) {
  return { config: { rateLimit: { max } } };
}

/** For the routes that follow in this plugin. Small answers are quicker without it. */
export async function compressAnswers(app: FastifyInstance): Promise<void> {
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
}

/** Describes an answer that is a file. */
export function fileOfType(type: string) {
  return { response: { 200: { description: 'The file', content: { [type]: { schema: z.unknown() } } } } };
}
