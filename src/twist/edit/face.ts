// A cell as a printed board shows it: a letter, marks and a counter, as in B@7. What has no mark follows as in a token.
import type { TokenReading } from '../../grid/read-line.js';
import { type Gem, hasFlag, typeNames } from '../format/gem.js';
import { UNKNOWN_COLOR } from '../game/piece.js';
import { colorToken, odditiesOf, readToken, type TypedCell } from './token.js';

/** They are ASCII, for cmd's old console. */
const MARKS: Record<string, string | undefined> = {
  flame: '^',
  lightning: '+',
  supernova: '*',
  fruit: '&',
  ice: '~',
  bomb: '@',
  doom: '!',
  locked: '#',
  pinned: '=',
  coal: '%',
  'lock-forming': '(',
  'doom-forming': '{',
  sparkles: "'",
  tutorial: 't',
  skull: 'x',
  angel: 'a',
  unmatchable: '/',
};

export function faceOf(gem: Gem | null): string {
  if (!gem) return '.';
  if (gem.color === UNKNOWN_COLOR) return '?';
  const names = [...typeNames(gem), ...odditiesOf(gem)];
  const counts = hasFlag(gem, 'bomb', 'doom');
  return [
    colorToken(gem.color),
    ...names.map((name) => MARKS[name] ?? ''),
    counts ? gem.counter : '',
    ...names.map((name) => (MARKS[name] ? '' : `+${name}`)),
    !counts && gem.counter !== 0 ? `:${gem.counter}` : '',
  ].join('');
}

export function readFace(face: string): TokenReading<TypedCell> | undefined {
  const [, color, marks, counter, rest] = FACE.exec(face) ?? [];
  if (color === undefined || (counter && !/[@!]/.test(marks))) return undefined;
  const names = [...marks].map((mark) => `+${Object.keys(MARKS).find((name) => MARKS[name] === mark)}`);
  const reading = readToken(color + names.join('') + rest + (counter ? `:${counter}` : ''));
  return 'value' in reading ? { value: { ...reading.value, isExact: true } } : undefined;
}

const ANY_MARK = `[${Object.values(MARKS).join('').replace('^', '\\^')}]`;
const FACE = new RegExp(
  `^([ROYGBPW-]|color-?\\d+)(${ANY_MARK}*?)(-?\\d+)?((?:\\+(?:0x|lock|matchable)[\\w=-]*)*(?::-?\\d+)?)$`,
);
