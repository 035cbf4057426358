import { findColorLetter } from '../../grid/colors.js';
import { type Gem, hasFlag, typeNames } from './gem.js';

/** A cell as a board file spells it: R, G+flame, B+bomb+locked:7, -+coal, or a dot for an empty one. */
export function gemToken(gem: Gem | null): string {
  if (!gem) return '.';
  const counter = gem.counter !== 0 || hasFlag(gem, 'bomb', 'doom') ? `:${gem.counter}` : '';
  return [colorToken(gem.color), ...typeNames(gem)].join('+') + counter;
}

export function colorToken(color: string): string {
  return color === 'none' ? '-' : (findColorLetter(color) ?? color);
}
