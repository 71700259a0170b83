import type { ComponentType } from 'react';

interface IconButtonProps {
  icon: ComponentType;
  label: string;
  /** For a button that switches something on and off. */
  isPressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, isPressed, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      className="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}
