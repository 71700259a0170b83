import { useEffect } from 'react';
import { LOBBY_TUNE } from '../../audio/lobby-sounds.ts';
import { sound } from '../../audio/speakers.ts';
import { loadGame } from '../../play/load-game.ts';

/** Plays the lobby's tune, and fetches the picked game while people talk, so that the round need not wait for it. */
export function useLobbyAmbience(gameId: string): void {
  useEffect(() => {
    sound.music(LOBBY_TUNE);
    return () => sound.music(null);
  }, []);
  // A failure shows when the game is needed.
  useEffect(() => void loadGame(gameId).catch(() => {}), [gameId]);
}
