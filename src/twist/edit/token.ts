// A cell as a board file spells it: R, G+flame, B+bomb+locked:7, -+coal, or a dot for an empty one.
import { findColorLetter } from '../../grid/colors.js';
import type { TokenReading } from '../../grid/read-line.js';
import { type Gem, type GemRecord, hasFlag, NO_COLOR, presentGem, typeNames } from '../format/gem.js';
import { SCALARS } from '../format/layout.js';
import { parseInteger } from '../format/scalars.js';
import { changeGem, type GemChange } from './change-gem.js';
import { findGemColor, findGemType, type GemType, mixTypes, TYPE_NAMES } from './gem-types.js';

export interface TypedCell {
  gem: GemRecord | null;
  /** Whether it was spelt in a way that version 1 lacks, and so says all that there is to say of the gem. */
  isExact: boolean;
}

/** The gem's colour, type and counter, and then any `oddities`. */
export function gemToken(gem: Gem | null, oddities: readonly string[] = []): string {
  if (!gem) return '.';
  const counter = gem.counter !== 0 || hasFlag(gem, 'bomb', 'doom') ? `:${gem.counter}` : '';
  return [colorToken(gem.color), ...typeNames(gem), ...oddities].join('+') + counter;
}

/** How the gem differs from one that was just given its type, such as "lockIn=4" or "unmatchable". */
export function odditiesOf(gem: Gem | null): string[] {
  const reading = readToken(gemToken(gem));
  if (!gem || !('value' in reading) || !reading.value.gem) return [];
  const usual = presentGem(reading.value.gem);
  return [
    ...NUMBERS.flatMap((name) => (gem[name] === usual[name] ? [] : `${name}=${gem[name]}`)),
    ...(gem.matchable === usual.matchable ? [] : [gem.matchable ? 'matchable' : 'unmatchable']),
  ];
}

export function exactToken(gem: Gem | null): string {
  return gemToken(gem, odditiesOf(gem));
}

export function colorToken(color: string): string {
  return color === 'none' ? '-' : (findColorLetter(color) ?? color);
}

export function readToken(token: string): TokenReading<TypedCell> {
  if (/^(\.|empty)$/i.test(token)) return { value: { gem: null, isExact: false } };
  if (token.toUpperCase() === '#NAME?')
    return { problem: 'is a spreadsheet error; there, type coal for -+coal' };
  const [, body, counterText] = /^([^:]*)(?::(.*))?$/s.exec(token) ?? [];
  const words = body.split('+');
  // A spreadsheet takes "-+coal" for a formula, so coal may stand alone.
  const color = words[0].toLowerCase() === 'coal' ? NO_COLOR : findGemColor(words.shift() ?? '');
  if (color === undefined)
    return { problem: 'does not start with a colour: R, O, Y, G, B, P, W, or - for none' };

  const types: GemType[] = [];
  const oddities: GemChange = {};
  for (const word of words) {
    const [type, oddity] = [findGemType(word), readOddity(word)];
    if (type) types.push(type);
    else if (oddity) Object.assign(oddities, oddity);
    else if (word.includes('=')) return { problem: `needs ${NUMBERS.join('= or ')}= with ${A_NUMBER}` };
    else return { problem: `has a type that is not one of ${TYPE_NAMES.join(', ')}` };
  }
  const counter = counterText === undefined ? undefined : readSmallNumber(counterText);
  if (counterText !== undefined && counter === undefined)
    return { problem: `needs ${A_NUMBER} after the colon` };
  const gem = changeGem(null, { color, type: mixTypes(types), counter, ...oddities });
  return { value: { gem, isExact: Object.keys(oddities).length > 0 } };
}

const NUMBERS = ['lockStrength', 'lockIn'] as const;
const A_NUMBER = `a whole number up to ${SCALARS.i16.max}`;

function readOddity(word: string): GemChange | undefined {
  if (/^(un)?matchable$/i.test(word)) return { matchable: !/^un/i.test(word) };
  const [, typed = '', text = ''] = /^([\w-]+)=(.*)$/.exec(word) ?? [];
  const name = NUMBERS.find((known) => known.toLowerCase() === typed.replace(/[-_]/g, '').toLowerCase());
  const value = readSmallNumber(text);
  return name && value !== undefined ? { [name]: value } : undefined;
}

function readSmallNumber(text: string): number | undefined {
  const value = parseInteger(text) ?? NaN;
  return value >= SCALARS.i16.min && value <= SCALARS.i16.max ? value : undefined;
}
