import { mutate } from 'swr';
import type { Selection } from '#shared/engine/game.ts';
import type { Me } from '#shared/protocol/api.ts';
import type { MedalTable } from '#shared/protocol/medals.ts';
import { type CourseStanding, courseOf } from '#shared/trophies/medals.ts';
import type { Slot } from '#shared/trophies/wardrobe.ts';
import { callApi, useApi } from './api.ts';

/** Every built-in course, with what this player has earned. Empty while it loads. */
export function useCourses(): CourseStanding[] {
  return useApi<MedalTable>('medals').data?.courses ?? [];
}

/** The medals and feats, with one level's course even if it is a published or a secret one. */
export function useMedalTable(levelId: string): MedalTable | undefined {
  return useApi<MedalTable>(`medals?${new URLSearchParams({ level: levelId })}`).data;
}

/** The course of one level, which may be a published or a secret one. */
export function useCourse(selection: Omit<Selection, 'options'>): CourseStanding | undefined {
  return courseOf(useMedalTable(selection.levelId)?.courses ?? [], selection);
}

/** Null takes off what is in the slot. */
export async function wear(slot: Slot, id: string | null): Promise<void> {
  await mutate<Me>('me', await callApi<Me>('PUT', 'me/outfit', { slot, id }), { revalidate: false });
}
