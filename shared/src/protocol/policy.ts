import { z } from 'zod';

/** `GET /api/features`: what admins can turn off. */
export const Features = z.object({
  publishing: z.boolean().describe('Publishing and revising levels.'),
  listedParties: z.boolean().describe('Listed parties, and meeting strangers through quick play.'),
  registration: z.boolean().describe('Making new accounts. Guests can always play.'),
});
export type Features = z.infer<typeof Features>;

const Megabytes = z.int().min(1).max(1_000_000);

/** How much may be stored by one player, from one address, and by all players together. */
export const StorageBudgets = z.object({
  playerMegabytes: Megabytes,
  addressMegabytes: Megabytes,
  arcadeMegabytes: Megabytes,
});
export type StorageBudgets = z.infer<typeof StorageBudgets>;

/** All that admins can set for the whole arcade. */
export const Policy = Features.extend(StorageBudgets.shape);
export type Policy = z.infer<typeof Policy>;
