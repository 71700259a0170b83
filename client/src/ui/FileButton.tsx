import type { ReactNode } from 'react';

interface FileButtonProps {
  accept: string;
  onFile?(file: File): void;
  /** With this, several can be chosen at once. */
  onFiles?(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ accept, onFile, onFiles, children }: FileButtonProps) {
  // iOS greys out every file whose extension in `accept` it does not know. The readers refuse a wrong file anyway.
  const isTouchDevice = navigator.maxTouchPoints > 0;
  return (
    <label className="button file-button">
      {children}
      <input
        type="file"
        className="only-for-readers"
        accept={isTouchDevice ? undefined : accept}
        multiple={Boolean(onFiles)}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFile?.(first);
          if (first) onFiles?.([first, ...others]);
          target.value = ''; // So that the same file can be chosen again.
        }}
      />
    </label>
  );
}
