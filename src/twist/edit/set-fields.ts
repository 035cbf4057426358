import { GemtoolError } from '../../errors.js';
import { findField } from '../format/field-names.js';
import { SCALARS } from '../format/layout.js';
import { withValues } from '../format/make-save.js';
import type { Save } from '../format/save.js';
import { EMPTY_COLOR, LOSING_SPIN } from '../format/save-layout.js';
import type { Field } from '../format/walk.js';
import { chainStepsFor, MAX_MULTIPLIER } from '../game/chain.js';

/** Sets numbers by their field's name. Nothing moves in the file. */
export function setFields(save: Save, values: Readonly<Record<string, number | undefined>>): Save {
  const checked = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[checkValue(findField(save, name), value), value] as const],
  );
  return withValues(save, new Map(checked));
}

/** The game works the multiplier out from chainSteps on load, so that is what makes it last. */
export function setMultiplier(save: Save, multiplier: number): Save {
  const chainSteps = chainStepsFor(multiplier);
  if (chainSteps !== undefined) return setFields(save, { chainSteps, multiplier });
  throw new GemtoolError('usage', `there is no multiplier ${multiplier}`, {
    hint: `a whole number from 1 to ${MAX_MULTIPLIER}`,
  });
}

export const MOST_WHEEL_WINS = SCALARS.i32.max - 1;

/** The wheel is no gamble: the save holds which spin will be the first to lose. */
export function setWheelWins(save: Save, wins: number): Save {
  if (Number.isInteger(wins) && wins >= 0 && wins <= MOST_WHEEL_WINS)
    return setFields(save, { [LOSING_SPIN]: wins + 1 });
  throw new GemtoolError('usage', `the wheel cannot be won ${wins} times`, {
    hint: `a whole number from 0 to ${MOST_WHEEL_WINS}`,
  });
}

/** Gives the field's own name. */
function checkValue(field: Field, value: number): string {
  const { name, type, offset } = field;
  if (shapesFile(field, value)) {
    throw new GemtoolError('unsafe', `${name} shapes the file: changing it would move what follows`, {
      hint: 'another field; cells are filled and emptied by setting their gems',
      remedy: { kind: 'edit-cells-instead' },
    });
  }
  if (type === 'bytes' || type === 'text' || type === 'name') {
    throw new GemtoolError('usage', `${name} is not a number`, {
      hint: 'a field that holds one number',
      remedy: name === 'generator.words' ? { kind: 'rig-generator' } : { kind: 'patch-bytes', offset },
    });
  }
  const { min, max } = SCALARS[type];
  if (Number.isInteger(value) && value >= min && value <= max) return name;
  throw new GemtoolError('usage', `${name} cannot hold ${value}`, {
    hint: `a whole number from ${min} to ${max}`,
  });
}

function shapesFile({ name, role, value }: Field, wanted: number): boolean {
  return (
    role === 'shape' || (name.endsWith('.color') && (value === EMPTY_COLOR) !== (wanted === EMPTY_COLOR))
  );
}
