// Drafts live in the browser's own database, as their game's level format, and are written after every edit.
import { createStore, del, get, set, values } from 'idb-keyval';

export interface SavedDraft {
  id: string;
  game: string;
  name: string;
  level: unknown;
  savedAt: number;
  /** The published level that this one is the next revision of. */
  revises?: string;
}

const DRAFTS = createStore('tricade-drafts', 'drafts');
const ID_BYTES = 8;

export async function listDrafts(): Promise<SavedDraft[]> {
  return (await values<SavedDraft>(DRAFTS)).sort((one, other) => other.savedAt - one.savedAt);
}

export function findDraft(id: string): Promise<SavedDraft | undefined> {
  return get(id, DRAFTS);
}

/** Answers with its id. */
export async function addDraft(draft: Omit<SavedDraft, 'id' | 'savedAt'>): Promise<string> {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => (byte % 36).toString(36)).join('');
  await saveDraft({ ...draft, id });
  // Asks the browser not to clear them when the disk runs low. Pages over plain HTTP cannot ask.
  navigator.storage?.persist();
  return id;
}

export function saveDraft(draft: Omit<SavedDraft, 'savedAt'>): Promise<void> {
  return set(draft.id, { ...draft, savedAt: Date.now() }, DRAFTS);
}

export function deleteDraft(id: string): Promise<void> {
  return del(id, DRAFTS);
}
