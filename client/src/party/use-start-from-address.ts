import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { useStore } from 'zustand';
import type { PartyClient } from '../net/link/party-client.ts';

/**
 * `?start=now` starts what the party has picked, and `?run=` goes on with one of the host's runs. True until the round
 * has begun or been refused, so that the lobby need not flash by.
 */
export function useStartFromAddress(party: PartyClient, myId: string): boolean {
  const [search, setSearch] = useSearchParams();
  const runId = search.get('run');
  const isAsked = runId !== null || search.has('start');
  const { status, lobby, notice } = useStore(party.store);
  const isJoined = status.kind === 'connected' && lobby !== null;
  // With a ready check, others are there and the lobby shows who is waited for.
  const isSettled =
    isJoined && (lobby.hostId !== myId || lobby.phase !== 'lobby' || lobby.readyBy > 0 || Boolean(notice));
  const isDue = isAsked && isJoined && !isSettled;

  useEffect(() => {
    if (isDue) party.send(runId === null ? { type: 'start' } : { type: 'continue', runId, startsAtOnce: true });
  }, [party, isDue, runId]);
  useEffect(() => {
    if (!isAsked || !isSettled) return;
    const others = [...search].filter(([name]) => name !== 'run' && name !== 'start');
    setSearch(new URLSearchParams(others), { replace: true });
  }, [isAsked, isSettled, search, setSearch]);
  return isAsked && !isSettled;
}
