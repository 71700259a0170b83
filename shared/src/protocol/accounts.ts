import { z } from 'zod';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits.ts';
import { PlayerName } from './text.ts';

const Password = z
  .string('A password must be text.')
  .max(MAX_PASSWORD_LENGTH, `A password can have at most ${MAX_PASSWORD_LENGTH} characters.`);
const NewPassword = Password.min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`);

/** `POST /api/accounts` */
export const Registration = z.object({ name: PlayerName, password: NewPassword });
export type Registration = z.infer<typeof Registration>;

/** `POST /api/sessions` */
export const SignIn = z.object({
  name: PlayerName,
  password: Password,
  merge: z
    .boolean()
    .optional()
    .describe('Whether the guest who has played here joins the account. If there is one, leaving it out gets a 409.'),
});
export type SignIn = z.infer<typeof SignIn>;

/** `PUT /api/me/password` */
export const PasswordChange = z.object({ password: Password, newPassword: NewPassword });

/** `PUT /api/me/listing` */
export const Listing = z.object({ isUnlisted: z.boolean() });

/** `DELETE /api/me`. A guest has no password. */
export const Deletion = z.object({ password: Password.optional() });
