import { createLogUpdate } from 'log-update';

const WIDTH = 30;

/** A progress bar on stderr. Off a terminal it prints the title once. */
export function startProgress(title, total) {
  const update = process.stderr.isTTY ? createLogUpdate(process.stderr) : undefined;
  if (!update) console.error(`${title} …`);
  let done = 0;
  let shown = -1;
  return () => {
    const percent = Math.floor((100 * ++done) / total);
    if (!update || percent === shown) return;
    shown = percent;
    const bar = '#'.repeat((WIDTH * percent) / 100).padEnd(WIDTH, '.');
    update(`${bar} ${String(percent).padStart(3)}%  ${title}`);
    if (done < total) return;
    update.clear();
    update.done();
  };
}
