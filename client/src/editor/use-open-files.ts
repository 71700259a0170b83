import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { toastError } from '../ui/Toast.tsx';
import { openFiles } from './files.ts';

/** What the editor's page is told when it is opened on an import. */
export interface ImportNotes {
  notes?: string[];
}

/** Opens files as a new draft, and goes to it. Files that are dropped on the page are opened too. */
export function useOpenFiles(): (files: readonly File[]) => void {
  const [, navigate] = useLocation();
  function open(files: readonly File[]): void {
    openFiles(files).then(
      ({ id, notes }) => navigate(`/editor/${id}`, { state: { notes } satisfies ImportNotes }),
      toastError,
    );
  }
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const stopping = new AbortController();
    addEventListener('dragover', onDrag, stopping);
    addEventListener('drop', onDrag, stopping);
    return () => stopping.abort();
  }, []);
  return open;
}
