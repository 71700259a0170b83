/** What a match of a rated mode did to one person's rating. */
export type RatingChange = { playerId: string } & ({ before: number; after: number } | { unchangedBecause: string });
