// To a match and to a board, each revision of a published level is a level of its own. That is what keeps its scores.

export const LEVEL_ID_BYTES = 5;
const REVISION_ID = /^([0-9a-f]{10})-r([1-9]\d{0,5})$/;

/** Why a published level cannot be started, by its status. */
export const OUT_OF_PLAY = {
  withdrawn: 'Its author has withdrawn this level.',
  hidden: 'An admin has hidden this level.',
} as const;

export function revisionIdOf(id: string, number: number): string {
  return `${id}-r${number}`;
}

/** Null for the id of a built-in level or of a draft. */
export function parseRevisionId(levelId: string): { id: string; number: number } | null {
  const [, id, number] = REVISION_ID.exec(levelId) ?? [];
  return id ? { id, number: Number(number) } : null;
}
