// Finding fields by the names that people type, ours or those of the modders' notes.
import { GemtoolError } from '../../errors.js';
import type { Save } from './save.js';
import type { Field } from './walk.js';

/** Finds a field by its name, in any letter case. */
export function findField({ fields, walked }: Save, name: string): Field {
  const wanted = inOurWords(name);
  const field = fields.find((candidate) => candidate.name.toLowerCase() === wanted);
  if (field) return field;
  refuseNotesName(name);
  if (!walked) {
    throw new GemtoolError(
      'unsafe',
      `this save has a layout that we do not know, so we cannot tell where ${name} is`,
      {
        hint: 'an edit of the board or the generator, which were found',
        remedy: { kind: 'edit-board-instead' },
      },
    );
  }
  const similar = fields
    .map((like) => like.name)
    .filter((like) => like.toLowerCase().includes(wanted.slice(0, 5)));
  throw new GemtoolError('usage', `a save has no field named "${name}"`, {
    details: similar.length > 0 ? [`similar names: ${similar.slice(0, MOST_SIMILAR).join(', ')}`] : [],
    hint: "a name from the save's fields",
    remedy: { kind: 'list-fields' },
  });
}

/** The fields that a name covers: one, or all of a cell, list or record. */
export function findFieldsNamed(fields: readonly Field[], name: string): Field[] {
  const wanted = inOurWords(name);
  const found = fields.filter((field) =>
    ['.', '['].some((next) => `${field.name.toLowerCase()}.`.startsWith(wanted + next)),
  );
  if (found.length === 0) refuseNotesName(name);
  return found;
}

const MOST_SIMILAR = 6;

function inOurWords(name: string): string {
  return name
    .toLowerCase()
    .replace(/^nextgems(\.\w+)?$/, (whole, part?: string) => (part ? whole : 'generator.words'))
    .replace(/^([a-z]+\d+)\.type$/, '$1.flags')
    .replace(/^([a-z]+\d+)\.unknown2$/, '$1.lockstrength');
}

/** The notes' other names are no single field of ours. */
export function refuseNotesName(name: string): void {
  if (!/(^|\.)(unknown\d|type)$/i.test(name)) return;
  throw new GemtoolError('usage', `"${name}" is a name from the modders' notes, and not one field here`, {
    details: [
      "a gem's Type is its flags, and its Unknown2 is its lockStrength",
      "a gem's Unknown3 spans struck and lockIn: their value 0x100 is a lockIn of 1",
      'Unknown1 to Unknown3 of NextGems are generator.index, and the rest of it is generator.words',
    ],
    hint: 'our name for it, such as c3.flags, c3.lockStrength, c3.lockIn or generator.index',
  });
}
