import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a display of its own, and gives its name and a way to stop it. */
export async function startXvfb({ width = 1920, height = 1080, depth = 24 } = {}) {
  const args = [
    '-displayfd',
    '3',
    '-screen',
    '0',
    `${width}x${height}x${depth}`,
    '-nolisten',
    'tcp',
    '-noreset',
  ];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const kill = () => server.kill();
  process.once('exit', kill);
  server.once('exit', () => process.off('exit', kill));
  const [number] = await once(server.stdio[3], 'data');
  return { display: `:${String(number).trim()}`, stop: () => stopProcess(server) };
}

export async function stopProcess(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}
