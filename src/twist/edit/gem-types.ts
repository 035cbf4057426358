import { COLOR_NAMES, findColorLetter } from '../../grid/colors.js';
import { COLORS, FLAGS, NO_COLOR } from '../format/gem.js';
import { SCALARS } from '../format/layout.js';
import { EMPTY_COLOR } from '../format/save-layout.js';
import { parseInteger } from '../format/scalars.js';

/** What a type's name stands for. */
export interface GemType {
  flags: number;
  /** Whether a lock is closing on the gem. */
  forming: boolean;
}

export const TYPE_NAMES = ['plain', ...Object.keys(FLAGS), 'supernova', 'lock-forming', 'doom-forming'];

/** Reads a type by our name, by the name in the modders' notes (Type.LockedHidden), or as a number of flags. */
export function findGemType(text: string): GemType | undefined {
  const flags = parseInteger(text);
  if (flags !== undefined)
    return flags >= 0 && flags <= SCALARS.u32.max ? { flags, forming: false } : undefined;
  return TYPES.get(text.toLowerCase().replace(/^type\.|[-_]/g, ''));
}

export function mixTypes(types: readonly GemType[]): GemType {
  return {
    flags: types.reduce((flags, type) => (flags | type.flags) >>> 0, 0),
    forming: types.some(({ forming }) => forming),
  };
}

/** Reads a colour's letter or name, "none" or "-", or a stored number spelled as in "color9". */
export function findGemColor(text: string): number | undefined {
  const name = text.toLowerCase().replace(/^color\./, '');
  const letter = findColorLetter(name);
  if (letter) return COLORS.indexOf(COLOR_NAMES[letter]);
  if (name === '-' || name === 'none') return NO_COLOR;
  const color = name.startsWith('color') ? parseInteger(name.slice('color'.length)) : undefined;
  const fits = color !== undefined && color >= SCALARS.i16.min && color <= SCALARS.i16.max;
  return fits && color !== EMPTY_COLOR ? color : undefined;
}

const FLAGS_BY_NAME = {
  ...FLAGS,
  plain: 0,
  normal: 0,
  none: 0,
  supernova: FLAGS.flame | FLAGS.lightning,
  lockedhidden: FLAGS.pinned,
  violetsparkles: FLAGS.sparkles,
};

const TYPES = new Map<string, GemType>([
  ...Object.entries(FLAGS_BY_NAME).map(([name, flags]) => [name, { flags, forming: false }] as const),
  ['lockforming', { flags: 0, forming: true }],
  ['doomforming', { flags: FLAGS.sparkles, forming: true }],
]);
