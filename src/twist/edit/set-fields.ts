import { GemtoolError } from '../../errors.js';
import { SCALARS } from '../format/layout.js';
import type { Save } from '../format/save.js';
import { EMPTY_COLOR } from '../format/save-layout.js';
import { viewOf, writeScalar } from '../format/scalars.js';
import type { Field } from '../format/walk.js';

export interface Assignment {
  name: string;
  value: number;
}

/** Sets numbers by their field's name. Nothing moves in the file. */
export function setFields(save: Save, assignments: readonly Assignment[]): Uint8Array {
  const bytes = new Uint8Array(save.bytes);
  for (const { name, value } of assignments) {
    const field = findField(save, name);
    const { type, offset } = field;
    if (shapesFile(field, value)) {
      throw new GemtoolError('unsafe', `${field.name} shapes the file: changing it would move what follows`, {
        hint: 'another field; "gemtool save set-gem" fills and empties cells',
      });
    }
    if (type === 'bytes' || type === 'text' || type === 'name') {
      throw new GemtoolError('usage', `${field.name} is not a number`, {
        hint: `gemtool save patch --offset ${offset} --hex ...`,
      });
    }
    const { min, max } = SCALARS[type];
    if (value < min || value > max) {
      throw new GemtoolError('usage', `${field.name} cannot hold ${value}`, {
        hint: `a number from ${min} to ${max}`,
      });
    }
    writeScalar(viewOf(bytes), offset, type, value);
  }
  return bytes;
}

/** Finds a field by its name, in any letter case. */
export function findField({ fields, walked }: Save, name: string): Field {
  const typed = name.toLowerCase();
  const field = fields.find((candidate) => candidate.name.toLowerCase() === typed);
  if (field) return field;
  if (!walked) {
    throw new GemtoolError(
      'unsafe',
      `this save has a layout that we do not know, so we cannot tell where ${name} is`,
      {
        hint: 'set-gem, import and patch, which need only the board and the generator',
      },
    );
  }
  const similar = fields.filter((candidate) => candidate.name.toLowerCase().includes(typed.slice(0, 5)));
  throw new GemtoolError('usage', `a save has no field named "${name}"`, {
    details:
      similar.length > 0
        ? [
            `similar names: ${similar
              .slice(0, 6)
              .map((like) => like.name)
              .join(', ')}`,
          ]
        : [],
    hint: 'gemtool save dump --fields',
  });
}

function shapesFile({ name, role, value }: Field, wanted: number): boolean {
  return (
    role === 'shape' || (name.endsWith('.color') && (value === EMPTY_COLOR) !== (wanted === EMPTY_COLOR))
  );
}
