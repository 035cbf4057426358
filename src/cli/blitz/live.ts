import { openDesktop } from '../../blitz/desktop/open-desktop.js';
import { findBoardOnMonitors } from '../../blitz/desktop/slow-screen.js';
import { STOP_RULES, type StopReason } from '../../blitz/player/halt.js';
import { runBot, type Summary } from '../../blitz/player/run-bot.js';
import type { BotEvent } from '../../blitz/player/table.js';
import { EXIT, GemtoolError, messageOf } from '../../errors.js';
import { openLiveView } from '../../terminal/blitz-live.js';
import { counted } from '../../terminal/text.js';
import { printResult, tell, warn } from '../output.js';
import { study } from './image.js';
import type { BlitzOptions } from './options.js';
import { openRecorder } from './recorder.js';

export async function playLive(options: BlitzOptions): Promise<void> {
  const signal = catchInterrupts();
  const slowCapture = options.capture === 'screenshot-desktop';
  const desktop = await openDesktop({ slowCapture, watchOnly: options.dryRun });
  const record = options.record === undefined ? undefined : await openRecorder(options.record);
  tell(
    options.dryRun
      ? 'Watching only. Press Ctrl+C to stop.'
      : 'Move the mouse to stop the bot. It starts when it sees a board and the mouse is still.',
  );
  const page = options.practice ? await startPractice(options) : undefined;

  const view = openLiveView(process.stderr);
  // Files are written while play goes on, and a failure there is no reason to lose a game.
  const failures = new Set<string>();
  const writes = new Set<Promise<unknown>>();
  const keep = (write: Promise<unknown>): void => {
    const done = write
      .catch((error: unknown) => failures.add(messageOf(error)))
      .finally(() => writes.delete(done));
    writes.add(done);
  };
  const writeFiles = (event: BotEvent): void => {
    if (event.type === 'refused' && record) keep(record(event));
    if (event.type === 'found' && options.overlay !== undefined)
      keep(study(event.image, event.rectangle, options));
  };

  const summary = await runBot(desktop, {
    ...options,
    // A slow frame is stale by the time that it is read, so only a quiet board is safe to play.
    style: {
      input: options.input,
      paceMs: options.pace,
      overlap: slowCapture ? false : undefined,
    },
    signal,
    onEvent(event, tally) {
      view.show(event, tally);
      writeFiles(event);
    },
  })
    .finally(() => view.close())
    .catch((error: unknown) => explainNoBoard(error, page));
  await Promise.all(writes);
  failures.forEach((failure) => warn(failure));
  printResult(options, summary, () => describeSummary(summary, options));
  process.exitCode = EXIT_CODES[summary.stopped] ?? EXIT.done;
}

const EXIT_CODES: Partial<Record<StopReason, number>> = {
  stuck: EXIT.failed,
  interrupted: EXIT.interrupted,
};

/** The default handlers would end the process in mid-drag, with the button down. */
function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => controller.abort());
  return controller.signal;
}

async function startPractice({ seed, cellSize }: BlitzOptions): Promise<string> {
  const { openPractice } = await import('../../blitz/practice/open-practice.js');
  const page = await openPractice({ seed, cell: cellSize });
  tell(`opening ${page}`);
  return page;
}

async function explainNoBoard(error: unknown, page: string | undefined): Promise<never> {
  if (!(error instanceof GemtoolError) || error.code !== 'no-board') throw error;
  const monitor = await findBoardOnMonitors();
  if (monitor !== undefined) {
    throw new GemtoolError(
      'no-board',
      `the board is on the monitor ${monitor}, and the bot reaches only the main one`,
      {
        hint: "move the game's window to the main monitor, or make that monitor the main one in the display settings",
      },
    );
  }
  if (page === undefined) throw error;
  throw new GemtoolError('no-board', error.message, {
    hint: `open ${page} in a browser on the main monitor, then run: gemtool blitz`,
  });
}

const STOPS: Record<StopReason, string[]> = {
  limit: ['Stopped at the limit.'],
  'board-gone': ['Stopped: the board is gone.'],
  mouse: ['Stopped: the mouse moved.'],
  interrupted: ['Stopped: interrupted.'],
  stuck: [
    `Stopped: the game refused ${STOP_RULES.refusalsInARow} swaps in a row, or there is none left to try.`,
    'If the game is running, try --input click --pace 300, or see what the bot saw with --record DIR.',
  ],
};

function describeSummary(summary: Summary, { dryRun }: BlitzOptions): string[] {
  const { movesPlayed, refused, advised, seconds, stopped } = summary;
  const time = `in ${seconds.toFixed(1)} s`;
  const counts = dryRun
    ? `Advised ${counted(advised, 'move')} ${time}.`
    : `Played ${counted(movesPlayed, 'move')} ${time}; ${refused} refused.`;
  return [counts, ...STOPS[stopped]];
}
