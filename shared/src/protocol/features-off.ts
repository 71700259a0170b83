// Kept apart from the schemas, so that a page can say these without loading the validator.
import type { Features } from './policy.ts';

/** What the server's refusal and the screens both say of a feature that an admin has turned off. */
export const FEATURE_OFF: Record<keyof Features, string> = {
  publishing: 'An admin has turned off publishing levels on this arcade.',
  listedParties: 'An admin has turned off listed parties on this arcade.',
  registration: 'An admin has turned off new registrations on this arcade.',
};
