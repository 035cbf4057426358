import { splitList } from '../names.js';
import { GemtoolError } from '../errors.js';
import { parseInteger } from '../twist/format/scalars.js';

/** A parser for an option that takes a whole number, in decimal or 0x hex. */
export function integerOption(option: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseInteger(text.trim()) ?? NaN;
    if (value >= min && value <= max) return value;
    throw new GemtoolError('usage', `${option} takes a whole number from ${min} to ${max}, not "${text}"`, {
      hint: 'a number in that range, in decimal or as 0x hex',
    });
  };
}

/** A parser for an option that takes one of a few names, in any letter case. */
export function choiceOption<Name extends string>(
  option: string,
  names: readonly Name[],
): (text: string) => Name {
  return (text) => {
    const name = names.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
    if (name !== undefined) return name;
    throw new GemtoolError('usage', `${option} does not know "${text}"`, {
      hint: `one of ${names.join(', ')}`,
    });
  };
}

/** A parser for a list option. A repeated one adds up. */
export function listOption(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...splitList(text)];
}
