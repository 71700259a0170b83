import type { ReactNode } from 'react';

interface FileButtonProps {
  accept: string;
  onFile(file: File): void;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: FileButtonProps) {
  return (
    <label className="button file-button">
      {children}
      <input
        type="file"
        className="only-for-readers"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = ''; // So that the same file can be chosen again.
        }}
      />
    </label>
  );
}
