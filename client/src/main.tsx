import '@fontsource/jersey-10/400.css';
import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource/atkinson-hyperlegible-mono/latin-400.css';
import '@fontsource/atkinson-hyperlegible-mono/latin-700.css';
import './ui/base.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { preparePage } from './page-wide.ts';

preparePage();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
