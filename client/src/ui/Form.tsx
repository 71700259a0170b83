import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';

interface FormProps {
  /** What its button says. */
  action: string;
  /** Whatever it throws is shown beside the button, and the fields keep what was typed. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  /** More buttons, after the first. */
  buttons?: ReactNode;
  children?: ReactNode;
}

export function Form({ action, onSubmit, buttons, children }: FormProps) {
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    setProblem('');
    try {
      await onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>);
      form.reset();
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <form
      className="stack"
      aria-label={action}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) submit(event.currentTarget);
      }}
    >
      {children}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <Button type="submit" aria-busy={isBusy}>
          {action}
        </Button>
        {buttons}
      </div>
    </form>
  );
}

export function TextField({ title, ...input }: ComponentProps<'input'> & { title: string; name: string }) {
  return (
    <label className="field">
      <span className="field-title">{title}</span>
      <input className="text-field" required {...input} />
    </label>
  );
}
