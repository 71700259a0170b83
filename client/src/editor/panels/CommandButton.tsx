import type { ComponentType } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';
import { type Command, keyCapsOf, runCommand } from '../commands.ts';
import { useDesk } from '../desk.ts';

interface CommandButtonProps {
  command: Command;
  icon: ComponentType;
  isPressed?: boolean;
  isDisabled?: boolean;
}

export function CommandButton({ command, ...props }: CommandButtonProps) {
  const desk = useDesk();
  const label = `${command.title} (${keyCapsOf(command).join('+')})`;
  return <IconButton {...props} label={label} onClick={() => runCommand(desk, command)} />;
}
