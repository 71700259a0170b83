import { Upload } from 'pixelarticons/react/Upload';
import { useState } from 'react';
import { Refusal } from '#shared/engine/refusal.ts';
import { type Analysis, analyse, suggestStart } from '#shared/games/minefield/analysis.ts';
import { MAX_MBF_BYTES, readMbf } from '#shared/games/minefield/mbf.ts';
import type { Level } from '#shared/games/minefield/types.ts';
import { practise } from '../../../play/practice-request.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import type { Practice } from '../../contract.ts';
import { practiceOn } from '../board-files.ts';

interface Loaded extends Analysis {
  name: string;
  board: Level;
}

async function load(file: File): Promise<Loaded> {
  if (file.size > MAX_MBF_BYTES) throw new Refusal('This file is larger than any MBF board can be.');
  const read = readMbf(new Uint8Array(await file.arrayBuffer()));
  const board = { ...read, start: suggestStart(read) };
  return { name: file.name, board, ...analyse(board) };
}

function describe({ board, bbbv, openings, noGuess }: Loaded): string {
  const facts = `${board.width} by ${board.height} cells. Mines: ${board.mines.length}. 3BV: ${bbbv}. Openings: ${openings}.`;
  if (board.start === null) return `${facts} With no opening, even the first click is a guess.`;
  return `${facts} From the marked cell ${noGuess ? 'it can be cleared without a guess' : 'you should expect to guess'}.`;
}

export default function BoardFiles({ onPlay = practise }: { onPlay?(practice: Practice): void }) {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [problem, setProblem] = useState('');

  async function onFile(file: File): Promise<void> {
    try {
      setLoaded(await load(file));
      setProblem('');
    } catch (error) {
      setProblem(`${file.name}: ${error instanceof Error ? error.message : error}`);
    }
  }

  return (
    <div className="stack">
      <p>
        Practise on a board from an .mbf file, unranked. To keep a board that you have played, save it from its results.
      </p>
      <div className="row">
        <FileButton accept=".mbf" onFile={onFile}>
          <Upload /> Load an .mbf board
        </FileButton>
        <p className="problem" role="alert">
          {problem}
        </p>
      </div>
      {loaded && (
        <section className="panel stack">
          <h3 className="clipped">{loaded.name}</h3>
          <p>{describe(loaded)}</p>
          <div className="row">
            <Button isPrimary onClick={() => onPlay(practiceOn(loaded.board))}>
              Play
            </Button>
            {loaded.board.start !== null && (
              <Button onClick={() => onPlay(practiceOn({ ...loaded.board, start: null }))}>
                Play with no marked cell
              </Button>
            )}
          </div>
        </section>
      )}
    </div>
  );
}
