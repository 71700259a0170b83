import { Report } from '../expedition/Report.tsx';
import type { Readout } from '../hud/readout.ts';
import { Ending, type EndingProps } from './Ending.tsx';

export default function Debrief({ hud: { expedition }, ...ending }: EndingProps & { hud: Readout }) {
  return expedition ? <Report expedition={expedition} /> : <Ending {...ending} />;
}
