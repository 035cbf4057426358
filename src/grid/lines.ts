import { GemtoolError } from '../errors.js';
import { decodeText } from './decode.js';

export interface TypedLine {
  /** Counted from 1, as an editor does. */
  number: number;
  words: string[];
  /** For each word, how many commas, semicolons, bars and tabs come before it. A blank cell shows as a jump. */
  places: number[];
  /** The words, if the line is a row that gemtool printed: there a plus or a quote is a gem's mark. */
  printedWords: string[];
  isComment: boolean;
}

/** Splits a typed file into lines of words, whatever separates them. Blank and ruled lines are left out. */
export function splitLines(bytes: Uint8Array, source: string): TypedLine[] {
  if (!isText(bytes)) {
    throw new GemtoolError('bad-board', `${source} is not a text file`, {
      hint: 'a board typed as text; from a spreadsheet, save it as CSV',
    });
  }
  return tidy(decodeText(bytes))
    .split(/\r\n|[\n\r\u2028]/)
    .map((line, index) => splitLine(line, index + 1))
    .filter(({ words }) => words.length > 0);
}

export function isText(bytes: Uint8Array): boolean {
  return !/\0[^\0]/.test(decodeText(bytes));
}

/** Squares, circles and hearts. */
const EMOJI = {
  R: '🟥🔴❤',
  O: '🟧🟠🧡',
  Y: '🟨🟡💛',
  G: '🟩🟢💚',
  B: '🟦🔵💙',
  P: '🟪🟣💜',
  W: '⬜◻◽▫⚪🤍',
};

/** Undoes what word processors, chats and terminals do to plain characters. */
function tidy(text: string): string {
  const spell = (emoji: string): string =>
    Object.entries(EMOJI).find(([, shapes]) => shapes.includes(emoji))?.[0] ?? emoji;
  // Most boards are ASCII, and compiling the patterns below takes longer than reading one.
  if (/^[ -~\t\r\n]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*m|\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/\p{Extended_Pictographic}/gu, (emoji) => ` ${spell(emoji)}`)
    .replace(/[\u0096\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201a-\u201f]|(?![\t\r\n])\p{Cc}/gu, ' ');
}

function splitLine(line: string, number: number): TypedLine {
  const text = line
    .replace(/["'`]/g, ' ')
    .replace(/\s+/g, (space) => space.replace(/[^\t]/g, '') || ' ')
    .replace(/\s*([+:])\s*/g, '$1');
  const isRuled = /^[\s|+:=-]*$/.test(text) && /---|===/.test(text);
  const placed = (isRuled ? [] : text.split(/\t*[,;|]\t*|\t/)).flatMap((field, place) =>
    field.split(' ').flatMap((word) => (word ? [{ word, place }] : [])),
  );
  const words = placed.map(({ word }) => word);
  // Excel turns a cell that starts with a minus into #NAME?, which must be reported and not skipped.
  const isComment = /^(#(?!NAME\?)|\/\/)/.test(words[0] ?? '');
  const dropRemark = (all: string[]): string[] =>
    isComment || !all.includes('#') ? all : all.slice(0, all.indexOf('#'));
  return {
    number,
    words: dropRemark(words),
    places: placed.map(({ place }) => place),
    printedWords: dropRemark(line.split(/[\s[\]]+/).filter(Boolean)),
    isComment,
  };
}
