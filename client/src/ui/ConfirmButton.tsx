import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

export interface Question {
  /** Such as "Delete this save?" */
  title: string;
  /** What will be lost, in a sentence. */
  effect: ReactNode;
  /** What the button that goes ahead says. */
  verb: string;
}

interface ConfirmProps {
  question: Question;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. Cancel has the focus, so a second press of one key loses nothing. */
export function ConfirmDialog({ question, onConfirm, onClose }: ConfirmProps) {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={question.title} isNarrow onClose={onClose}>
      <p>{question.effect}</p>
      <div className="row action-row">
        <Button onClick={onClose}>Cancel</Button>
        <Button isPrimary onClick={confirm}>
          {question.verb}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmButtonProps {
  /** With none, as when there is nothing to lose just now, the press acts at once. */
  question: Question | null;
  onConfirm(): void;
  /** The label of a plain button, or a function that draws another kind. */
  children: string | ((press: () => void) => ReactNode);
}

export function ConfirmButton({ question, onConfirm, children }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const press = () => (question ? setAsking(true) : onConfirm());
  return (
    <>
      {typeof children === 'string' ? <Button onClick={press}>{children}</Button> : children(press)}
      {isAsking && question && (
        <ConfirmDialog question={question} onConfirm={onConfirm} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
