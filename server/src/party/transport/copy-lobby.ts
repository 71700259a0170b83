import type { MapSchema } from '@colyseus/schema';
import { CustomLevelState, type Lobby, MemberState, type PartyState } from '#shared/protocol/party-state.ts';

/** The only code that writes the Schema. Colyseus sends whatever differs from the last copy. */
export function copyLobby({ members, options, cupEvents, customLevels, ...fields }: Lobby, state: PartyState): void {
  state.assign(fields);
  copyMap(options, state.options, (value) => value);
  copyMap(cupEvents, state.cupEvents, (value) => value);
  copyMap(members, state.members, (member, shown = new MemberState()) => shown.assign(member));
  copyMap(customLevels, state.customLevels, ({ modes, ...level }, shown) => {
    if (shown) return shown.assign(level);
    const added = new CustomLevelState(level);
    added.modes.push(...modes);
    return added;
  });
}

function copyMap<Plain, Shown>(
  from: Record<string, Plain>,
  to: MapSchema<Shown>,
  update: (plain: Plain, shown: Shown | undefined) => Shown,
): void {
  for (const key of [...to.keys()]) {
    if (!Object.hasOwn(from, key)) to.delete(key);
  }
  for (const [key, plain] of Object.entries(from)) to.set(key, update(plain, to.get(key)));
}
