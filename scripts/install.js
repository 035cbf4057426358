// Installs a copy of gemtool for this user. It is started with node, since a stock PowerShell refuses to run npm.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('..', import.meta.url));

try {
  // Without --install-links, npm only links to this folder, and gemtool would go when it does.
  execSync('npm install --global --install-links --no-audit --no-fund .', { cwd, stdio: 'inherit' });
} catch {
  console.error('error: npm could not install gemtool, for the reason above');
  console.error('  try: check the network; if npm may not write its folder, see docs/install.md');
  process.exit(1);
}

if (process.platform === 'win32') {
  // PowerShell prefers this script to gemtool.cmd, and then by default refuses to run it.
  const prefix = execSync('npm prefix --global', { encoding: 'utf8' }).trim();
  rmSync(path.join(prefix, 'gemtool.ps1'), { force: true });
}
console.log('gemtool is installed, and no longer needs this folder. Try: gemtool doctor');
