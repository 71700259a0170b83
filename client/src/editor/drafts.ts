// A draft, its published link and its author's finish are three items, so that saving one never rewrites another.
import { fromUint8Array, toUint8Array } from 'js-base64';
import type { Recording } from '#shared/engine/recording.ts';
import { openCollection } from '../personal/collection.ts';
import { COPY_MARK } from '../personal/item.ts';

export interface SavedDraft {
  game: string;
  name: string;
  /** In its game's level format. */
  level: unknown;
  savedAt: number;
}

/** The published level that a draft is the next revision of. */
export interface Publication {
  levelId: string;
  /** The revision that the draft was made from, or was last published as. Release 0.1.0 did not note it. */
  revision?: number;
}

const ID_BYTES = 8;

export const drafts = openCollection<SavedDraft>('drafts');
export const publications = openCollection<Publication>('publications');
const finishes = openCollection<Omit<Recording, 'inputs'> & { inputs: string }>('finishes');

/** Whether this draft is the other device's side of a conflict. */
export function isConflictCopy(id: string): boolean {
  return id.includes(COPY_MARK);
}

/** A conflict's copy revises the same level as its original, from a revision that is not known. */
export function publicationOf(id: string, all = publications.useAll.getState()): Publication | undefined {
  const original = all[id.split(COPY_MARK)[0] as string];
  return all[id] ?? (original && { levelId: original.levelId });
}

export function saveDraft(id: string, draft: Omit<SavedDraft, 'savedAt'>): void {
  drafts.set(id, { ...draft, savedAt: Date.now() });
}

/** Answers with its id. */
export function addDraft(draft: Omit<SavedDraft, 'savedAt'>, publication?: Publication): string {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => (byte % 36).toString(36)).join('');
  saveDraft(id, draft);
  if (publication) publications.set(id, publication);
  // Asks the browser not to clear its storage when the disk runs low. Pages over plain HTTP cannot ask.
  navigator.storage?.persist();
  return id;
}

/** Its published link stays, in case a tab that still has the draft open restores it. */
export function deleteDraft(id: string): void {
  drafts.set(id, undefined);
  finishes.set(id, undefined);
}

/** The level is left out, since a finish is always tried on the draft as it then stands. */
export function saveFinish(id: string, { setup, seed, inputs, length }: Recording): void {
  finishes.set(id, { setup: { ...setup, level: null }, seed, inputs: fromUint8Array(inputs), length });
}

/** The author's last finish from the real start. */
export function finishOf(id: string): Recording | null {
  const finish = finishes.get(id);
  return finish ? { ...finish, inputs: toUint8Array(finish.inputs) } : null;
}
