import { useEffect, useRef } from 'react';
import { create } from 'zustand';

const SHOWN_MS = 4500;

const useToast = create<{ text: string }>(() => ({ text: '' }));

/** Says one thing, briefly, over whatever is on the screen. */
export function toast(text: string): void {
  useToast.setState({ text }, true);
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error));
}

export function Toast() {
  const message = useToast();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!message.text) return;
    // A popover, because nothing else can lie over an open dialog.
    const popover = box.current as HTMLDivElement;
    popover.showPopover();
    const timer = setTimeout(() => useToast.setState({ text: '' }), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      popover.hidePopover();
    };
  }, [message]);
  return (
    <div ref={box} popover="manual" role="status" className="toast panel">
      {message.text}
    </div>
  );
}
