import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '#shared/protocol/limits.ts';
import { TextField } from '../ui/Form.tsx';

export function NameField({ initial, isLocked }: { initial?: string | undefined; isLocked?: boolean | undefined }) {
  return (
    <TextField
      title={isLocked ? 'Name, as an admin has set it' : 'Name'}
      name="name"
      autoComplete="username"
      maxLength={MAX_NAME_LENGTH}
      defaultValue={initial}
      readOnly={isLocked}
    />
  );
}

export function PasswordField({ title = 'Password' }: { title?: string }) {
  return <TextField title={title} name="password" type="password" autoComplete="current-password" />;
}

export function NewPasswordField({ name }: { name: string }) {
  return (
    <TextField
      title={`New password, of ${MIN_PASSWORD_LENGTH} characters or more`}
      name={name}
      type="password"
      autoComplete="new-password"
      minLength={MIN_PASSWORD_LENGTH}
      maxLength={MAX_PASSWORD_LENGTH}
    />
  );
}
