// A player's personal items: their settings, keys, best times and drafts. Only the browser knows what an item means.
// To the server each is text under a key, with a version that keeps two devices from writing over each other unawares.
import { z } from 'zod';
import { Id } from './api.ts';

/** For each player. The marks of deleted items count, and the oldest of those make way for new items. */
export const MAX_ITEMS = 1000;
/** An item of up to this size comes with the list, which saves a new device a request for each setting. */
export const MAX_INLINE_ITEM_BYTES = 1024;

const Version = z.coerce.number().int().max(Number.MAX_SAFE_INTEGER);

export const ItemParams = z.object({
  id: Id.describe('Your own id. A tab that has missed a change of player is then refused.'),
  key: z.string().regex(/^\w[\w.:~-]{0,119}$/, 'A key is up to 120 ASCII letters, digits and the signs _ . : ~ -.'),
});

export const ItemWrite = z
  .object({
    version: Version.min(1).describe('The browser uses the time of the change, in milliseconds since 1970.'),
    replaces: Version.min(0).describe('The version that the server has now, or 0 if it has none.'),
  })
  .refine(({ version, replaces }) => version > replaces, 'A version must be higher than the one that it replaces.');
export type ItemWrite = z.infer<typeof ItemWrite>;

/** `GET /api/players/:id/items` */
export const ItemList = z.object({
  items: z.array(
    z.object({
      key: z.string(),
      version: z.int(),
      text: z.string().nullable().optional().describe('Null if it was deleted. Left out if it is large.'),
    }),
  ),
  mergedGuests: z.array(z.string()).describe('The ids of the guests who were merged into this player.'),
});
export type ItemList = z.infer<typeof ItemList>;
