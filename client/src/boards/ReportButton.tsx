import { Flag } from 'pixelarticons/react/Flag';
import { useState } from 'react';
import { MAX_REASON_LENGTH } from '#shared/protocol/limits.ts';
import type { ReportSubject } from '#shared/protocol/reports.ts';
import { callApi } from '../api/api.ts';
import { ensurePlayer } from '../api/identity.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form, TextField } from '../ui/Form.tsx';
import { toast } from '../ui/Toast.tsx';
import './boards.css';

interface ReportButtonProps {
  subject: ReportSubject;
  /** Completes "Report …". */
  what: string;
  /** For a row of a table, where only the flag shows. */
  isIcon?: boolean;
}

/** Puts a name, a level or a run in the admins' queue. */
export function ReportButton({ subject, what, isIcon }: ReportButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  async function send({ reason }: Record<string, string>): Promise<void> {
    await ensurePlayer();
    await callApi('POST', 'reports', { subject, reason });
    close();
    toast('Reported. An admin will look at it.');
  }
  const label = `Report ${what}`;
  return (
    <>
      <button type="button" className="report-button" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <Flag />
        {!isIcon && `Report this ${subject.kind}`}
      </button>
      {isOpen && (
        <Dialog title={`Report a ${subject.kind}`} isNarrow onClose={close}>
          <Form action="Send report" onSubmit={send} buttons={<Button onClick={close}>Cancel</Button>}>
            <p>You are reporting {what}. Only this arcade's admins see the report, and who sent it.</p>
            <TextField title="What is wrong with it?" name="reason" maxLength={MAX_REASON_LENGTH} autoComplete="off" />
          </Form>
        </Dialog>
      )}
    </>
  );
}
