import type { ComponentType } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';
import { type Command, keyCapsOf, runCommand } from '../commands.ts';
import { useEditorSession } from '../session.ts';

interface CommandButtonProps {
  command: Command;
  icon: ComponentType;
  isPressed?: boolean;
  isDisabled?: boolean;
}

export function CommandButton({ command, ...props }: CommandButtonProps) {
  const session = useEditorSession();
  const label = `${command.title} (${keyCapsOf(command).join('+')})`;
  return <IconButton {...props} label={label} onClick={() => runCommand(session, command)} />;
}
