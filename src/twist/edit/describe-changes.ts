import type { CellChange, Changes, FieldChange } from './diff.js';
import { gemToken } from './token.js';

/** One line for each cell and each field that differs. */
export function describeChanges({ cells, fields }: Changes): string[] {
  return [...cells.map(describeCell), ...fields.map((field) => `${field.name}: ${describeValues(field)}`)];
}

/** The first lines, and a count of the rest. */
export function abridge(lines: readonly string[], most: number): string[] {
  return lines.length <= most
    ? [...lines]
    : [...lines.slice(0, most - 1), `and ${lines.length - most + 1} more`];
}

/** The fields that a token spells out. */
const IN_TOKEN = /\.(color|flags|counter)$/;

function describeCell({ cell, before, after, fields }: CellChange): string {
  const [old, now] = [gemToken(before), gemToken(after)];
  const followsColor = (name: string): boolean =>
    name.endsWith('.originalColor') && before?.color !== after?.color;
  const details = fields
    .filter((field) => field.before !== null && field.after !== null)
    .filter(({ name }) => !IN_TOKEN.test(name) && !followsColor(name))
    .map((field) => `${field.name.slice(cell.length + 1)} ${describeValues(field)}`);
  return `${cell}: ${old === now ? old : `${old} -> ${now}`}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

function describeValues({ before, after }: FieldChange): string {
  return `${before ?? 'absent'} -> ${after ?? 'absent'}`;
}
