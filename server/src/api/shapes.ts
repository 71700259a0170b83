// Pieces that many routes' options share.
import { z } from 'zod';

export const NO_CONTENT = { response: { 204: z.undefined().describe('Done') } };

/** A limit for each address, counted for each route apart. */
export function perMinute(max: number) {
  return { config: { rateLimit: { max } } };
}

/** Describes an answer that is a file. */
export function fileOfType(type: string) {
  return { response: { 200: { description: 'The file', content: { [type]: { schema: z.unknown() } } } } };
}
