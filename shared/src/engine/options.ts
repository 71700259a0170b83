interface OptionBase {
  id: string;
  title: string;
  initial: number;
  /** Ids of the levels that it applies to, if not all. Menus leave it out on any other. */
  onlyOn?: readonly string[];
}

/** Something to set in a menu: a rule of a mode, or a player's preference. Its value is a whole number. */
export type Option =
  /** A switch that changes how a mode is won has a `goal`, which replaces the mode's own while it is on. */
  | (OptionBase & { kind: 'switch'; goal?: string })
  | (OptionBase & { kind: 'choice'; choices: readonly string[] })
  | (OptionBase & { kind: 'range'; least: number; most: number; suffix?: string });

function limitsOf(option: Option): [least: number, most: number] {
  switch (option.kind) {
    case 'switch':
      return [0, 1];
    case 'choice':
      return [0, option.choices.length - 1];
    case 'range':
      return [option.least, option.most];
  }
}

export function allows(option: Option, value: unknown): value is number {
  const [least, most] = limitsOf(option);
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

/** How to win a mode, with its options set as they are. */
export function goalOf(mode: { goal: string; options: readonly Option[] }, values: Record<string, number>): string {
  const goals = mode.options.map((option) => (option.kind === 'switch' && values[option.id] ? option.goal : undefined));
  return goals.find(Boolean) ?? mode.goal;
}
