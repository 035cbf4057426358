import { createLogUpdate } from 'log-update';
import type { Board, Swap } from '../blitz/board.js';
import type { GameName } from '../blitz/games/profile.js';
import type { Style } from '../blitz/player/acting/input-ladder.js';
import type { BotEvent } from '../blitz/player/play-context.js';
import type { Tally } from '../blitz/player/tally.js';
import { explainMove } from '../blitz/strategy/explain-move.js';
import { describePlace, drawBlitzBoard, nameSwap } from './blitz-board.js';
import { paint } from './paint.js';

/** Shows a run as it goes, on stderr. */
export interface LiveView {
  show(event: BotEvent, tally: Tally): void;
  close(): void;
}

export function openLiveView(stream: NodeJS.WriteStream): LiveView {
  return stream.isTTY && process.env.TERM !== 'dumb' ? dashboard(stream) : plainLines(stream);
}

function plainLines(stream: NodeJS.WriteStream): LiveView {
  let [last, hasShownBoard] = ['', false];
  return {
    show(event, tally) {
      const line = describeEvent(event, tally);
      // Waiting and pausing are reported on every look.
      if (line !== undefined && line !== last) stream.write(`${line}\n`);
      last = line ?? last;
      if (event.type === 'advice' || (event.type === 'swap' && !hasShownBoard)) {
        stream.write(`${drawBlitzBoard(event.board, event.swap, { arrow: true }).join('\n')}\n`);
        hasShownBoard = true;
      }
    },
    close() {},
  };
}

/** More often would take time from play, and no one could read it. */
const REDRAW_MS = 100;

function dashboard(stream: NodeJS.WriteStream): LiveView {
  // The cursor stays on: hiding it would install a Ctrl+C handler that exits with the button down.
  const redraw = createLogUpdate(stream, { showCursor: true });
  let board: Board | undefined;
  let swap: Swap | undefined;
  let [status, move, drawnAt, startedAt, isPaused] = ['', '', -Infinity, 0, false];
  return {
    show(event, tally) {
      const now = performance.now();
      if (event.type === 'frame') [board, isPaused] = [event.board, event.paused];
      else if (event.type === 'swap' || event.type === 'advice')
        [swap, move] = [event.swap, describeEvent(event, tally)!];
      else if (event.type === 'resting') move = RESTING;
      else status = describeEvent(event, tally) ?? status;
      if (event.type === 'found') startedAt = now;
      // A frame is about to be decided on, so drawing waits for a swap unless none comes.
      if (now - drawnAt < (event.type === 'frame' ? 2 * REDRAW_MS : REDRAW_MS) && event.type !== 'advice')
        return;
      drawnAt = now;
      const figures = tally.moves > 0 ? describeFigures(tally, (now - startedAt) / 1000) : '';
      const picture = board
        ? ['', ...drawBlitzBoard(board, swap, { arrow: true }), '', isPaused ? PAUSED : move, figures]
        : [];
      redraw([paint.dim(status), ...picture].join('\n'));
    },
    close: () => redraw.done(),
  };
}

export const GAME_TITLES: Record<GameName, string> = {
  blitz: 'Blitz',
  lightning: 'Lightning',
  classic: 'Classic',
  other: 'another match-three game',
};

const RESTING = 'letting this round run out: a short bonus round raises the multiplier sooner';
const PAUSED = 'paused: the board is dimmed, covered or gone';

function describeEvent(event: BotEvent, tally: Tally): string | undefined {
  switch (event.type) {
    case 'waiting':
      return event.needs === 'board' ? 'waiting for a board' : 'board in view: let go of the mouse to start';
    case 'found': {
      const choice = event.boards > 1 ? `, the most game-like of ${event.boards}` : '';
      return `board at ${describePlace(event.rectangle)}${choice}`;
    }
    case 'moved':
      return `the board moved to ${describePlace(event.rectangle)}`;
    case 'game':
      return `this is ${GAME_TITLES[event.game]}`;
    case 'resting':
      return RESTING;
    case 'frame':
      return event.paused ? PAUSED : undefined;
    case 'swap':
      return `move ${tally.moves}: ${nameSwap(event.swap)}`;
    case 'advice':
      return `play ${nameSwap(event.swap)}: it ${explainMove(event.board, event.swap)}`;
    case 'refused':
      return `the game refused ${nameSwap(event.swap)}`;
    case 'style':
      return describeStyle(event.style);
  }
}

function describeStyle({ input, paceMs, holdMs, overlap }: Style): string {
  const way = input === 'drag' ? `dragging for ${paceMs + holdMs} ms` : `clicking, ${paceMs} ms apart`;
  return `now ${way}, ${overlap ? 'also while gems fall' : 'one swap at a time'}`;
}

function describeFigures(tally: Tally, seconds: number): string {
  return `${(tally.moves / seconds).toFixed(1)} moves a second, ${tally.refused} refused, delay ${tally.delayAt(0.5)} ms`;
}
