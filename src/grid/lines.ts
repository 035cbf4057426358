import { GemtoolError } from '../errors.js';
import { decodeText } from './decode.js';

export interface TypedLine {
  /** Counted from 1, as an editor does. */
  number: number;
  words: string[];
  isComment: boolean;
}

/** Splits a typed file into lines of words, whatever separates them. Blank and ruled lines are left out. */
export function splitLines(bytes: Uint8Array, source: string): TypedLine[] {
  const text = decodeText(bytes);
  if (/\0[^\0]/.test(text)) {
    throw new GemtoolError('bad-board', `${source} is not a text file`, {
      hint: 'a board typed as text; from a spreadsheet, save it as CSV',
    });
  }
  return tidy(text)
    .split(/\r\n|[\n\r\u2028]/)
    .map((line, index) => splitLine(line, index + 1))
    .filter(({ words }) => words.length > 0);
}

/** Undoes what word processors and pasting do to plain characters. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u0096\u2010-\u2015\u2212]/g, '-')
    .replace(/["'`\u2018-\u201f]|(?![\t\r\n])\p{Cc}/gu, ' ');
}

function splitLine(line: string, number: number): TypedLine {
  const text = line.replace(/\s+/g, ' ').replace(/ ?([+:]) ?/g, '$1');
  const isRuled = /^[ |+:=-]*$/.test(text) && /---|===/.test(text);
  const words = isRuled ? [] : text.split(/[ ,;|]+/).filter(Boolean);
  // Excel turns a cell that starts with a minus into #NAME?, which must be reported and not skipped.
  const isComment = /^(#(?!NAME\?)|\/\/)/.test(words[0] ?? '');
  const remark = isComment ? -1 : words.indexOf('#');
  return { number, words: remark < 0 ? words : words.slice(0, remark), isComment };
}
