import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** The one main action of a screen. */
  isPrimary?: boolean;
}

export function Button({ isPrimary, ...props }: ButtonProps) {
  return <button type="button" className={isPrimary ? 'button primary' : 'button'} {...props} />;
}
