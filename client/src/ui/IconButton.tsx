import type { ComponentType } from 'react';

interface IconButtonProps {
  icon: ComponentType;
  label: string;
  /** For a button that switches something on and off. */
  isPressed?: boolean;
  isDisabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, isPressed, isDisabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      className="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}
