import { type ReactNode, useState } from 'react';
import type { NewPassword } from '#shared/protocol/admin.ts';
import { MAX_REASON_LENGTH } from '#shared/protocol/limits.ts';
import { callApi } from '../api/api.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form, TextField } from '../ui/Form.tsx';
import { toast } from '../ui/Toast.tsx';

interface OrderProps {
  /** What its buttons say. */
  verb: string;
  /** Under `api/admin/`. */
  path: string;
  /** What will happen, and to whom. */
  effect: string;
  onDone?: () => void;
  method?: 'POST' | 'PATCH';
  /** What to send beside the reason, if it is not just the other fields as typed. */
  toBody?(fields: Record<string, string>): object;
  /** More fields. */
  children?: ReactNode;
}

/** A button for one of an admin's powers. It asks for the reason that goes in the log. */
export function Order({ verb, path, effect, onDone, method = 'POST', toBody, children }: OrderProps) {
  const [isOpen, setOpen] = useState(false);
  const [secret, setSecret] = useState<NewPassword>();
  function close(): void {
    setOpen(false);
    setSecret(undefined);
  }
  async function give(fields: Record<string, string>): Promise<void> {
    const answer = await callApi<NewPassword | undefined>(method, `admin/${path}`, { ...fields, ...toBody?.(fields) });
    if (answer) return setSecret(answer);
    close();
    toast('Done, and written in the log.');
    onDone?.();
  }
  return (
    <>
      <button type="button" className="row-button" onClick={() => setOpen(true)}>
        {verb}
      </button>
      {isOpen && (
        <Dialog title={verb} isNarrow onClose={close}>
          {secret ? (
            <>
              <p>Give {secret.name} this password. It is not shown again.</p>
              <p className="digits secret">{secret.password}</p>
              <Button onClick={close}>Close</Button>
            </>
          ) : (
            <Form action={verb} onSubmit={give} buttons={<Button onClick={close}>Cancel</Button>}>
              <p>{effect}</p>
              {children}
              <TextField title="Reason" name="reason" maxLength={MAX_REASON_LENGTH} autoComplete="off" />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
