import type { Command } from 'commander';
import { drawNext } from '../../terminal/save/dump.js';
import { abridge } from '../../terminal/save/changes.js';
import { fillNext, forceNextColor, patchBytes, seedNext } from '../../twist/edit/patch.js';
import { findGemColor } from '../../twist/edit/gem-types.js';
import { COLORS, NO_COLOR } from '../../twist/format/gem.js';
import { inspectSave } from '../../twist/format/inspect.js';
import { SCALARS } from '../../twist/format/layout.js';
import { explainDamage, parseSave, type Save } from '../../twist/format/save.js';
import { fieldsWithin } from '../../twist/format/walk.js';
import { comingRuns } from '../../twist/rules/runs.js';
import { MAX_FILE_BYTES } from '../../twist/store/read-file.js';
import { integerOption, splitList } from '../arguments.js';
import { editBytes, editSave, usageError } from './editing.js';
import { type Revision, withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  command
    .option(
      '--fill-next <byte>',
      "fill the generator's 2496 bytes with this one",
      integerOption('--fill-next', 0, SCALARS.u8.max),
    )
    .option(
      '--seed <n>',
      'restart the generator from a seed, for a repeatable game',
      integerOption('--seed', 0, SCALARS.u32.max),
    )
    .option('--next-color <color>', 'make the next 624 draws one colour', parseColor)
    .option('--offset <n>', 'where to write the bytes of --hex', integerOption('--offset', 0, MAX_FILE_BYTES))
    .option('--hex <bytes>', 'raw bytes as pairs of hex digits, such as "10 27"', parseHex);
  withWriting(command).action(patch);
}

interface PatchOptions extends WritingOptions {
  fillNext?: number;
  seed?: number;
  nextColor?: number;
  offset?: number;
  hex?: number[];
}

async function patch(typed: string | undefined, options: PatchOptions): Promise<void> {
  const { fillNext: byte, seed, nextColor, offset, hex } = options;
  if ([byte, seed, nextColor, offset ?? hex].filter((value) => value !== undefined).length !== 1) {
    throw usageError(
      'give one of --fill-next, --seed, --next-color, or --offset with --hex',
      'patch --fill-next 0x01',
    );
  }
  const rig = (edit: (save: Save) => Uint8Array): Promise<void> =>
    editSave('patch', typed, options, (save) => describeGenerator(edit(save)));
  if (byte !== undefined) return rig((save) => fillNext(save, byte));
  if (seed !== undefined) return rig((save) => seedNext(save, seed));
  if (nextColor !== undefined) return rig((save) => forceNextColor(save, nextColor));
  if (offset === undefined || hex === undefined)
    throw usageError('--offset and --hex go together', RAW_EXAMPLE);
  return editBytes('patch', typed, options, (bytes, file) =>
    patchRaw(bytes, file, offset, Uint8Array.from(hex)),
  );
}

const RAW_EXAMPLE = 'patch --offset 26 --hex "10 27"';
const MOST_HITS_SHOWN = 20;

function describeGenerator(bytes: Uint8Array): Revision {
  const save = parseSave(bytes);
  return { bytes, remarks: drawNext(save), json: { runs: comingRuns(save.next) } };
}

/** It takes a damaged save, since this is how one is repaired. */
function patchRaw(bytes: Uint8Array, file: string, offset: number, patch: Uint8Array): Revision {
  const inspection = inspectSave(bytes);
  if (inspection.outcome === 'foreign') throw explainDamage(bytes, inspection, file);
  const fields = fieldsWithin(inspection.fields, offset, offset + patch.length);
  const hits = fields.map(({ name }) => name);
  return {
    bytes: patchBytes(bytes, offset, patch),
    remarks: [`Fields hit: ${abridge(hits, MOST_HITS_SHOWN).join(', ')}`],
    warnings: fields
      .filter(({ role }) => role === 'recomputed')
      .map(({ name }) => `the game recomputes ${name} on load`),
    json: { hits },
  };
}

function parseColor(text: string): number {
  const color = findGemColor(text.trim());
  if (color !== undefined && color >= 0 && color < NO_COLOR) return color;
  throw usageError(
    `--next-color takes one of ${COLORS.slice(0, NO_COLOR).join(', ')}, not "${text}"`,
    'patch --next-color red',
  );
}

function parseHex(text: string, earlier: readonly number[] = []): number[] {
  const words = splitList(text).map((word) => word.replace(/^0x/i, ''));
  if (words.length === 0 || !words.every((word) => /^([\da-f]{2})+$/i.test(word))) {
    throw usageError(`--hex takes pairs of hex digits, not "${text}"`, RAW_EXAMPLE);
  }
  return [...earlier, ...Buffer.from(words.join(''), 'hex')];
}
