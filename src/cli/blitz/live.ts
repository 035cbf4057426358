import { cellAt } from '../../blitz/board.js';
import { openDesktop } from '../../blitz/desktop/open-desktop.js';
import { STOP_RULES, type StopReason } from '../../blitz/player/halt.js';
import { runBot, type PlaySummary } from '../../blitz/player/run-bot.js';
import { isGem } from '../../blitz/vision/read/reading.js';
import { cellName } from '../../grid/cell.js';
import { drawBlitzBoard } from '../../terminal/blitz-board.js';
import { EXIT, GemtoolError } from '../../errors.js';
import { GAME_TITLES, openLiveView } from '../../terminal/blitz-live.js';
import { counted } from '../../terminal/text.js';
import { printResult, tell } from '../output.js';
import { explainMiss, search, WHOLE_BOARD } from './finding.js';
import type { BlitzOptions } from './options.js';
import { abortOnInterrupt } from '../interrupts.js';
import { findBoardOutOfReach } from './other-monitor.js';
import { openRecorder } from './recorder.js';
import { refuseBesideTwist } from './twist-guard.js';

export async function playLive(options: BlitzOptions): Promise<void> {
  // The default handlers would end the process in mid-drag, with the button down.
  const signal = abortOnInterrupt();
  const slowCapture = options.capture === 'screenshot-desktop';
  await refuseBesideTwist(options);
  const desktop = await openDesktop({ slowCapture, watchOnly: options.dryRun });
  const recorder = await openRecorder(options);
  tell(
    options.dryRun
      ? 'Watching only. Press Ctrl+C to stop.'
      : 'Move the mouse to stop the bot. It starts when it sees a board and the mouse is still.',
  );
  const page = options.practice ? await startPractice(options) : undefined;

  const view = openLiveView(process.stderr);
  const summary = await runBot(desktop, {
    ...options,
    // A slow frame is stale by the time that it is read, so only a quiet board is safe to play.
    style: {
      input: options.input,
      paceMs: options.pace,
      overlap: slowCapture ? false : undefined,
    },
    signal,
    find: (image) => search(image, options),
    explainMiss: (image, found) => ({ hint: START_A_GAME, ...explainMiss(image, found, options) }),
    recheck: () => refuseBesideTwist(options),
    onEvent(event, tally) {
      view.show(event, tally);
      recorder.note(event);
    },
  })
    .finally(() => view.close())
    .catch((error: unknown) => explainNoBoard(error, page));
  await recorder.close();
  if (summary.stopped === 'unreadable') explainUnreadable(summary.rows ?? [], options).forEach(tell);
  printResult(options, summary, () => describeSummary(summary, options));
  process.exitCode = EXIT_CODES[summary.stopped] ?? EXIT.done;
}

const START_A_GAME = `start a game on the main monitor with ${WHOLE_BOARD}, or use: gemtool blitz --practice`;

const EXIT_CODES: Partial<Record<StopReason, number>> = {
  stuck: EXIT.failed,
  unreadable: EXIT.failed,
  interrupted: EXIT.interrupted,
};

async function startPractice({ seed, cellSize }: BlitzOptions): Promise<string> {
  const { openPractice } = await import('../../blitz/practice/open-practice.js');
  const page = await openPractice({ seed, cell: cellSize });
  tell(`opening ${page}`);
  return page;
}

async function explainNoBoard(error: unknown, page: string | undefined): Promise<never> {
  if (!(error instanceof GemtoolError) || error.code !== 'no-board') throw error;
  const elsewhere = await findBoardOutOfReach();
  if (elsewhere) throw elsewhere;
  if (page === undefined) throw error;
  throw new GemtoolError('no-board', error.message, {
    details: error.details,
    hint: `open ${page} in a browser on the main monitor, then run: gemtool blitz`,
  });
}

function explainUnreadable(rows: string[], { game }: BlitzOptions): string[] {
  const unread = [...rows.join('')].flatMap((letter, index) =>
    isGem({ letter }) ? [] : [cellName(cellAt(index))],
  );
  return [
    ...drawBlitzBoard({ rows, specials: [] }),
    `cannot read ${counted(unread.length, 'cell')}: ${unread.join(' ')}`,
    `try: move any window off the board${game === 'other' ? '' : ', add --game other for a clone'}, or see what was read with --overlay seen.png`,
  ];
}

const STOPS: Record<StopReason, string[]> = {
  limit: ['Stopped at the limit.'],
  'board-gone': ['Stopped: the board is gone.'],
  mouse: ['Stopped: the mouse moved.'],
  interrupted: ['Stopped: interrupted.'],
  unreadable: ['Stopped: too few of the gems can be read.'],
  stuck: [
    `Stopped: the game refused ${STOP_RULES.refusalsInARow} swaps in a row, or there is none left to try.`,
    'If the game is running, try --input click --pace 300, or see what the bot saw with --record DIR.',
  ],
};

function describeSummary(summary: PlaySummary, { dryRun }: BlitzOptions): string[] {
  const { movesPlayed, refused, advised, seconds, stopped, game } = summary;
  const time = `${game ? `of ${GAME_TITLES[game]} ` : ''}in ${seconds.toFixed(1)} s`;
  const counts = dryRun
    ? `Advised ${counted(advised, 'move')} ${time}.`
    : `Played ${counted(movesPlayed, 'move')} ${time}; ${refused} refused.`;
  return [counts, ...STOPS[stopped]];
}
