import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { BOMBS } from '../../test/rigs/bombs.js';
import { BIN, scratchFolder } from '../../test/rigs/cli.js';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** What it costs the built program to refuse each bad picture. */
export async function reportLimits() {
  console.log('\nBad pictures, whole process');
  const file = path.join(scratchFolder(), 'bad');
  const measure = async (name, producer, source) => {
    const script = `${producer} | "$0" --import "$1" "$2" blitz --json --image "$3"`;
    const run = await execa('sh', ['-c', script, process.execPath, REPORT_MEMORY, BIN, source], {
      reject: false,
    });
    const megabytes = Math.round(Number(run.stderr.split('\n').at(-1)) / 1024);
    const figures = `${run.durationMs.toFixed(0).padStart(5)} ms ${String(megabytes).padStart(5)} MB`;
    console.log(`${name.padEnd(46)}${figures}  ${JSON.parse(run.stdout).error.code}`);
  };
  for (const [name, [make]] of Object.entries(BOMBS)) {
    writeFileSync(file, make());
    await measure(name, 'true', file);
  }
  await measure('an endless pipe of text', 'yes', '/dev/stdin');
  await measure('an endless pipe that starts as a BMP', '(printf BM; cat /dev/zero)', '/dev/stdin');
}
