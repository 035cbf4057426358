import fc from 'fast-check';
import { execaSync } from 'execa';
import { adviseGrant } from '#dist/files/file-errors.js';
import { quoteForShell } from '#dist/files/shell.js';
import { describeWith } from '../rigs/needs.js';

describeWith('linux')('in a POSIX shell', () => {
  test('any quoted word arrives as itself', () => {
    const word = fc.string({ unit: fc.constantFrom(...'a ë$`"\'\\!*?~#&;|<>(){}[]%='), minLength: 1 });
    const words = fc.sample(word, { seed: 1, numRuns: 300 });
    const line = `printf '%s\\n' ${words.map((one) => quoteForShell(one, 'linux')).join(' ')}`;
    expect(execaSync('sh', ['-c', line]).stdout.split('\n')).toEqual(words);
  });
});

test.each([
  ['C:\\Saves\\a.dat', 'C:\\Saves\\a.dat'],
  ['Player One', '"Player One"'],
  ['Tom&Jo', '"Tom&Jo"'],
  ['C:\\My Saves\\', '"C:\\My Saves\\\\"'],
  ['C:\\$Old saves', "'C:\\$Old saves'"],
])('on Windows %s is typed as %s', (word, typed) => {
  expect(quoteForShell(word, 'win32')).toBe(typed);
});

test('on Windows, the way to get access is a grant for the folder', () => {
  Object.assign(process.env, { USERDOMAIN: 'PC', USERNAME: 'Jo Ann' });
  expect(adviseGrant('C:\\ProgramData\\PopCap Games\\BejeweledTwist', 'win32')).toMatch(
    /icacls "C:\\ProgramData\\PopCap Games\\BejeweledTwist" \/grant "PC\\Jo Ann:\(OI\)\(CI\)M" \/T$/,
  );
});
