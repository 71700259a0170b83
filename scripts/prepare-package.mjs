// npm runs this before it packs the package, or installs it from a git URL: both need a build. It also runs it after
// an install in a checkout, where each script builds what it needs by itself.
import { execSync } from 'node:child_process';

const { npm_command: command = '', npm_config_local_prefix: project } = process.env;
const isInCheckout = project === process.cwd() && !['pack', 'publish', 'link'].includes(command);
if (!isInCheckout) execSync('node scripts/prepare.mjs client', { stdio: 'inherit' });
