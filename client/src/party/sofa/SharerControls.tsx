import { Close } from 'pixelarticons/react/Close';
import { Pencil } from 'pixelarticons/react/Pencil';
import { useState } from 'react';
import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';
import type { LobbyMember } from '#shared/protocol/party-state.ts';
import { type Sharer, withoutSharer, withSharerChanged } from '../../input/sofa.ts';
import { useSofa } from '../../input/sofa-controllers.ts';
import { BADGES } from '../../palette.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, TextField } from '../../ui/Form.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { membersOf, useParty } from '../party-context.ts';
import { usePadlessSlots } from './use-padless.ts';

const DEVICES = [
  { value: 'pad', title: 'A pad' },
  { value: 'keys', title: 'The keyboard and mouse' },
];

/** The end of the row of a friend who plays at this screen: what they hold, and the ways to change or remove them. */
export function SharerControls({ member }: { member: LobbyMember }) {
  const { slot, name } = member;
  const sharer = useSofa(({ sharers }) => sharers.find((each) => each.slot === slot));
  const isPadless = usePadlessSlots().includes(slot);
  const [isEditing, setEditing] = useState(false);
  if (!sharer) return null;
  const held = typeof sharer.holds === 'number' ? `Pad ${sharer.holds + 1}` : 'Keyboard';
  return (
    <>
      <span className={isPadless ? 'member-status unranked' : 'member-status muted'}>
        {isPadless ? 'Press A on a pad' : held}
      </span>
      <IconButton icon={Pencil} label={`Change ${name}`} onClick={() => setEditing(true)} />
      <IconButton
        icon={Close}
        label={`Remove ${name}`}
        onClick={() => useSofa.setState((sofa) => withoutSharer(sofa, slot))}
      />
      {isEditing && <SharerDialog sharer={sharer} member={member} onClose={() => setEditing(false)} />}
    </>
  );
}

function SharerDialog({ sharer, member, onClose }: { sharer: Sharer; member: LobbyMember; onClose(): void }) {
  const { lobby } = useParty();
  const [badge, setBadge] = useState(member.badge);
  const [device, setDevice] = useState(sharer.holds === 'keys' ? 'keys' : 'pad');
  const worn = membersOf(lobby).flatMap((other) => (other.id === member.id || other.bot ? [] : other.badge));
  const colours = BADGES.map(({ name }, value) => ({ value, title: name, icon: <SeatBadge badge={value} /> }));

  async function save({ name: typed }: Record<string, string>): Promise<void> {
    const name = (await import('#shared/protocol/text.ts')).PlayerName.safeParse(typed);
    if (!name.success) throw new Error(name.error.issues[0]?.message);
    const pad = sharer.holds === 'keys' ? null : sharer.holds;
    const change = { name: name.data, badge, holds: device === 'keys' ? ('keys' as const) : pad };
    useSofa.setState((sofa) => withSharerChanged(sofa, sharer.slot, change));
    onClose();
  }

  return (
    <Dialog title={member.name} isNarrow onClose={onClose}>
      <Form action="Save" onSubmit={save} buttons={<Button onClick={onClose}>Cancel</Button>}>
        <TextField title="Name" name="name" autoComplete="off" maxLength={MAX_NAME_LENGTH} defaultValue={sharer.name} />
        <Choices<number>
          title="Colour"
          choices={colours.filter(({ value }) => !worn.includes(value))}
          value={badge}
          onChange={setBadge}
        />
        <Choices<string> title="Plays with" choices={DEVICES} value={device} onChange={setDevice} />
      </Form>
    </Dialog>
  );
}
