import { type ReactNode, type SyntheticEvent, useEffect, useRef } from 'react';

interface DialogProps {
  title: string;
  isNarrow?: boolean;
  className?: string;
  /** Esc was pressed. */
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside it. */
export function Dialog({ title, isNarrow, className = isNarrow ? 'narrow' : '', onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // React lets `close` bubble, so a dialog inside this one would otherwise close both.
  const close = ({ target }: SyntheticEvent) => target === dialog.current && onClose();
  return (
    <dialog ref={dialog} className={`dialog panel ${className}`} aria-label={title} onClose={close}>
      <div className="stack">
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
