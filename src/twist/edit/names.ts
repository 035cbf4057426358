// Colours and types as a person or a program names them. `what` is the option's name, for errors.
import { GemtoolError } from '../../errors.js';
import { COLORS, NO_COLOR } from '../format/gem.js';
import { parseInteger } from '../format/scalars.js';
import { findGemColor, findGemType, type GemType, mixTypes, TYPE_NAMES } from './gem-types.js';

export function parseColor(what: string, text: string): number {
  const color = findGemColor(parseInteger(text) === undefined ? text.trim() : `color${text}`);
  if (color !== undefined) return color;
  throw new GemtoolError('usage', `${what} does not know "${text}"`, { hint: `one of ${COLORS.join(', ')}` });
}

/** One of the seven that a draw can give. */
export function parseDrawnColor(what: string, text: string): number {
  const color = findGemColor(text.trim());
  if (color !== undefined && color >= 0 && color < NO_COLOR) return color;
  throw new GemtoolError(
    'usage',
    `${what} takes one of ${COLORS.slice(0, NO_COLOR).join(', ')}, not "${text}"`,
    {
      hint: `${what} red`,
    },
  );
}

export function parseTypes(what: string, names: readonly string[]): GemType {
  const types = (names.length > 0 ? names : ['']).map((name) => {
    const type = findGemType(name);
    if (type) return type;
    throw new GemtoolError('usage', `${what} does not know "${name}"`, {
      hint: `one or more of ${TYPE_NAMES.join(', ')}`,
    });
  });
  return mixTypes(types);
}
