import { colorOfDraw } from '../../twist/format/gem.js';
import { WORD_COUNT } from '../../twist/format/generator.js';
import type { Save } from '../../twist/format/save.js';
import { colorToken } from '../../twist/edit/token.js';
import { numbersOf } from '../../twist/format/walk.js';
import { multiplierAt } from '../../twist/game/multiplier.js';
import { comingRuns, describeRuns } from '../../twist/format/runs.js';
import { paint } from '../paint.js';
import { grouped } from '../text.js';
import { drawBoard, explainBoard, paintColor } from './board.js';

export function drawSave(save: Save): string[] {
  const legend = explainBoard(save.board.gems);
  return [
    drawStanding(save),
    '',
    ...drawBoard(save.board.gems),
    '',
    ...legend,
    ...(legend.length > 0 ? [''] : []),
    ...drawNext(save),
  ];
}

/** The coming draws as colours, and any long runs among them. */
export function drawNext({ next }: Save): string[] {
  const letters = next.draws.map(colorOfDraw).map((color) => paintColor(color, `${colorToken(color)} `));
  const runs = comingRuns(next);
  return [
    `Next draws: ${letters.join('')}`.trimEnd(),
    ...(runs.length > 0 ? [`  Coming: ${describeRuns(runs)}. The game can cut a run short.`] : []),
    `  From word ${next.index} of ${WORD_COUNT}. The game also spends draws on other rolls.`,
  ];
}

function drawStanding({ mode, level, score, fields }: Save): string {
  if (mode === null || level === null || score === null) return 'Mode, level and score unknown';
  const get = (name: string): number => numbersOf(fields)(name) ?? 0;
  return [
    paint.bold(`${mode[0].toUpperCase()}${mode.slice(1)}`),
    `level ${level}`,
    `score ${grouped(score)}`,
    `progress ${grouped(get('levelProgress'))} of ${grouped(get('levelGoal'))}`,
    `multiplier x${multiplierAt(get('chainSteps'))}`,
  ].join(', ');
}
