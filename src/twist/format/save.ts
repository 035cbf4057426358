import { GemtoolError } from '../../errors.js';
import { type Gem, type GemRecord, presentGem } from './gem.js';
import { readGemRecord } from './gem-record.js';
import { type Generator, peekDraws, readWords } from './generator.js';
import { type Inspection, inspectSave } from './inspect.js';
import { MODES } from './save-layout.js';
import { type Field, numbersOf } from './walk.js';

/** A typed view over a savegame's bytes. The header's values are null where the layout did not walk. */
export interface Save {
  bytes: Uint8Array;
  walked: boolean;
  version: number | null;
  /** One of MODES, or such as "mode9" for a number that is no mode. */
  mode: string | null;
  level: number | null;
  score: number | null;
  /** The offset is that of the rows field. An empty cell is null. */
  board: { offset: number; rows: number; columns: number; gems: (Gem | null)[][] };
  /** The offset is that of the generator's length, C4 09. */
  next: Generator & { offset: number; draws: number[] };
  /** Every byte of the file, in order. */
  fields: Field[];
}

/** A cell where it lies in the file. */
export interface StoredCell {
  offset: number;
  size: number;
  gem: GemRecord | null;
}

/** Reads a savegame, or throws a GemtoolError that says what is wrong and where. `source` names it there. */
export function parseSave(bytes: Uint8Array, source = 'the file'): Save {
  const inspection = inspectSave(bytes);
  const save = saveFrom(bytes, inspection);
  if (save) return save;
  throw explainDamage(bytes, inspection, source);
}

/** The save that an inspection found, if it found one. */
export function saveFrom(bytes: Uint8Array, { outcome, fields }: Inspection): Save | undefined {
  if (outcome !== 'walked' && outcome !== 'searched') return undefined;
  const get = numbersOf(fields);
  const [rows, columns, length, index, words] = BOARD_FIELDS.map(
    (name) => fields[fields.findIndex((field) => field.name === name)],
  );
  const generator = { index: Number(index.value), words: readWords(bytes.subarray(words.offset)) };
  const mode = get('mode');
  return {
    bytes,
    walked: outcome === 'walked',
    version: get('version') ?? null,
    mode: mode === undefined ? null : modeName(mode),
    level: get('level') ?? null,
    score: get('score') ?? null,
    board: {
      offset: rows.offset,
      rows: Number(rows.value),
      columns: Number(columns.value),
      gems: storedCells({ bytes, fields }).map((row) => row.map(({ gem }) => gem && presentGem(gem))),
    },
    next: { offset: length.offset, ...generator, draws: peekDraws(generator, DRAWS_SHOWN) },
    fields,
  };
}

export function storedCells({ bytes, fields }: Pick<Save, 'bytes' | 'fields'>): StoredCell[][] {
  const columns = numbersOf(fields)('columns') ?? 0;
  const rows: StoredCell[][] = [];
  let offset = 0;
  for (const field of fields) {
    if (field.name.endsWith('.color')) offset = field.offset;
    if (!field.name.endsWith('.cellByte')) continue;
    if (rows.length === 0 || rows[rows.length - 1].length === columns) rows.push([]);
    const cell = bytes.subarray(offset, field.offset + field.size);
    rows[rows.length - 1].push({ offset, size: cell.length, gem: readGemRecord(cell) });
  }
  return rows;
}

export function modeName(mode: number): string {
  return MODES[mode] ?? `mode${mode}`;
}

const BOARD_FIELDS = ['rows', 'columns', 'generator.length', 'generator.index', 'generator.words'];
/** Enough to refill three rows. */
const DRAWS_SHOWN = 24;

export function explainDamage(
  bytes: Uint8Array,
  { outcome, fault }: Inspection,
  source: string,
): GemtoolError {
  if (outcome === 'foreign') {
    return new GemtoolError('damaged', `${source} is not a Bejeweled Twist save`, {
      hint: 'a file named like savegame_classic.dat; "gemtool save list" shows yours',
    });
  }
  const state = fault?.kind === 'cut' ? 'is cut off' : 'is damaged';
  return new GemtoolError(
    'damaged',
    `${source} ${bytes.length === 0 ? 'is empty' : state}: ${fault?.message}`,
    {
      hint: '"gemtool save backups" for an earlier copy, or "gemtool save dump --hex" to see what is left',
    },
  );
}
