// Seeded mutations, then every truncation, of the sample files: npm run fuzz:save [-- COUNT]
import { exercise, loadSamples, mutate } from '../../test/rigs/mutations.js';

const count = Number(process.argv[2] ?? 100_000);
const samples = loadSamples();

run('mutations', count, (number) => mutate(samples, number));
const cuts = samples.flatMap((sample) => Array.from(sample.bytes, (_, length) => ({ sample, length })));
run('truncations', cuts.length, (number) => {
  const { sample, length } = cuts[number];
  return { name: sample.name, bytes: sample.bytes.subarray(0, length) };
});
console.log(`${samples.length} files, peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

function run(title, total, make) {
  const outcomes = { faults: 0 };
  let slowest = 0;
  for (let number = 0; number < total; number++) {
    const file = make(number);
    const start = process.cpuUsage();
    try {
      const outcome = exercise(file);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      console.error(`${title}, number ${number}, from ${file.name}: ${error.stack}`);
      outcomes.faults++;
      process.exitCode = 1;
    }
    const { user, system } = process.cpuUsage(start);
    slowest = Math.max(slowest, (user + system) / 1000);
  }
  console.log(`${total} ${title}: ${JSON.stringify(outcomes)}, slowest ${Math.round(slowest)} ms of CPU`);
}
