// Prints the closing line from Jest's reports. A skipped test counts as a failed one, unless it lacks only the real screenshots.
import { readFileSync } from 'node:fs';

const reports = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, 'utf8')));
const sum = (field) => reports.reduce((total, report) => total + report[field], 0);
const tests = reports
  .flatMap(({ testResults }) => testResults)
  .flatMap(({ assertionResults }) => assertionResults);
const excused = tests.filter(({ title }) => title === 'needs the real screenshots').length;
const skipped = sum('numPendingTests') + sum('numTodoTests') - excused;
const failed = sum('numFailedTests') + sum('numRuntimeErrorTestSuites') + skipped;
if (excused > 0) console.log(`${excused} groups skipped, since the real screenshots are not here`);
if (skipped > 0) console.log(`${skipped} skipped for want of a program, and CI allows none`);
console.log(`${sum('numPassedTests')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
