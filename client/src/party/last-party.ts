// The party that this browser was last in, so that the editor can send it a level from another tab.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const useLastParty = create(persist<{ code?: string }>(() => ({}), { name: 'tricade-party' }));

export function rememberParty(code: string | undefined): void {
  useLastParty.setState({ code });
}

export async function recallParty(): Promise<string | undefined> {
  await useLastParty.persist?.rehydrate();
  return useLastParty.getState().code;
}
