import { COLOR_NAMES, findColorLetter } from '#dist/grid/colors.js';
import { readTypedGrid } from '#dist/grid/typed-grid.js';

const ROWS = ['RGBYOPWR', 'GBYOPWRG', 'BYOPWRGB', 'YOPWRGBY', 'OPWRGBYO', 'PWRGBYOP', 'WRGBYOPW', 'RRGGBBYY'];
const GRID = ROWS.map((row) => [...row]);
const syntax = {
  hint: 'colour letters',
  readToken: (token) =>
    findColorLetter(token) ? { value: findColorLetter(token) } : { problem: 'is no colour' },
};
const read = (text) => readTypedGrid(Buffer.from(text), syntax, { source: 'b.txt', rows: 8, columns: 8 });
const typed = (separator, spell = (letter) => letter) => GRID.map((row) => row.map(spell).join(separator));
const clean = typed(' ').join('\n');

test.each(
  Object.entries({
    spaces: clean,
    'no separators': ROWS.join('\n'),
    tabs: typed('\t').join('\r\n'),
    commas: typed(', ').join('\r'),
    'semicolons, quotes and padding': `sep=;\n;;;\n${typed(';', (letter) => `"${letter}"`).join(';;\n')}`,
    names: typed(',', (letter) => COLOR_NAMES[letter]).join('\n'),
    'lower case': clean.toLowerCase(),
    'blank lines': `\n\n${typed(' ').join('\n \n')}\n\n`,
    'a title with colours in it': `Red and blue\nBoard\nGreen\n${clean}\nby Rob`,
    'a title that is mostly colour letters': `Gregory\nPowerboy\nR G B Y O\n${ROWS.join('\n')}`,
    'labels as in a spreadsheet': `,A,B,C,D,E,F,G,H\n${typed(',')
      .map((row, index) => `${index + 1},${row}`)
      .join('\n')}`,
    'a Markdown table': `|${typed('|').toSpliced(1, 0, '---|---').join('|\n|')}|`,
    comments: `# R G B Y O P W R\n${typed(' ').join(' # a row\n')}`,
    'no-break spaces': typed('\u00a0').join('\n'),
    'UTF-8 with a mark': `\ufeff${clean}`,
    'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'UTF-16, big-endian': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(clean, 'utf16le'),
    ANSI: Buffer.from(`Zoë's\n${typed('\u00a0').join('\n')}`, 'latin1'),
  }),
)('reads a grid with %s', (_, text) => {
  expect(read(text)).toEqual(GRID);
});

test.each([
  [`title\n\n${clean.replace('G B Y O P W R G', 'G B X O P W R G')}`, 'line 4, cell c2: "X" is no colour'],
  [ROWS.join('\n').replace('RGBY', 'RGZY'), 'line 1, cell c1: "Z"'],
  [clean.replace('B Y O P W R G B', 'B Y O'), 'line 3: the row has 3 cells, not 8, so cell d3 is missing'],
  [clean.replace('R', '#NAME?'), 'line 1, cell a1'],
  [`${clean} R`, 'line 8: the row has 9 cells'],
  [ROWS.slice(1).join('\n'), 'has 7 rows of 8 cells, but the board has 8 rows of 8'],
  [`${ROWS[0]}\n${ROWS.join('\n')}`, 'has 9 rows'],
  ['', 'holds no board'],
  ['PK\x03\x04\0\0sheet.xml and more', 'is not a text file'],
])('says what is wrong with bad grid %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
