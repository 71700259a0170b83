import { useState } from 'react';
import { create } from 'zustand';
import type { Me } from '#shared/protocol/api.ts';
import { getApi } from '../api/api.ts';
import { ensurePlayer } from '../api/identity.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Form } from './Form.tsx';
import { NameField } from './NameField.tsx';

type Answer = (hasName: boolean) => void;

const useQuestion = create<{ answer?: Answer }>(() => ({}));

/**
 * For a button that leads into a party from a page with no name field. A visitor is asked for a name first, since
 * friends and leaderboards will show it. False if they cancel.
 */
export async function askVisitorForName(): Promise<boolean> {
  const { player, ban } = await getApi<Me>('me');
  if (ban) throw new Error(ban);
  if (player) return true;
  const hasName = await new Promise<boolean>((answer) => useQuestion.setState({ answer }));
  useQuestion.setState({}, true);
  return hasName;
}

export function NameDialog() {
  const { answer } = useQuestion();
  const [name, setName] = useState('');
  if (!answer) return null;
  return (
    <Dialog title="Who is playing?" isNarrow onClose={() => answer(false)}>
      <p className="muted">Your friends and the leaderboards will show this name.</p>
      <Form
        action="Continue"
        onSubmit={() => ensurePlayer(name).then(() => answer(true))}
        buttons={<Button onClick={() => answer(false)}>Cancel</Button>}
      >
        <NameField name={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
