import { type ErrorContext, GemtoolError } from '../../errors.js';
import type { Board } from '../board.js';
import type { Image } from '../../image/picture.js';
import type { BoardSearch } from '../vision/find/find-board.js';
import { locateBoards, type Method } from '../vision/find/locate.js';
import { isGem } from '../vision/read/reading.js';
import { Hand } from './acting/hand.js';
import type { Style } from './acting/tempo.js';
import { Adviser } from './adviser.js';
import { ClassicPlayer } from './classic-player.js';
import { Halt, type StopReason } from './halt.js';
import { LivePlayer } from './live-player.js';
import type { Clock, Desktop } from './ports.js';
import { type Finder, Lookout, type Sighting } from './seeing/lookout.js';
import type { BotEvent, Player, Table } from './table.js';
import { Tally } from './tally.js';

export interface BotOptions {
  method?: Method;
  find?: Finder;
  /** Says why the last search of the wait found no board. */
  explainMiss?: (image: Image, search: BoardSearch) => ErrorContext;
  /** Runs when a board has come during the wait. It throws to refuse play. */
  recheck?: () => Promise<void>;
  style?: Partial<Style>;
  moves?: number;
  seconds?: number;
  /** The wait for a first board, in seconds. */
  timeout: number;
  signal?: AbortSignal;
  onEvent?: (event: BotEvent, tally: Tally) => void;
}

export interface Summary {
  movesPlayed: number;
  refused: number;
  seconds: number;
  stopped: StopReason;
  advised: number;
  delayMs: { median: number | null; p99: number | null };
  /** The board when it was last in plain view, or the most that was read of an unreadable one. */
  rows: string[] | null;
}

/** Waits for a board, and plays it until a stop rule applies. With no mouse, it only advises. */
export async function runBot({ screen, mouse, clock }: Desktop, options: BotOptions): Promise<Summary> {
  const { method = 'lattice', seconds = Infinity, signal } = options;
  const tally = new Tally(options.moves);
  const hand = mouse && new Hand(mouse, clock, signal);
  const lookout = new Lookout(screen, options.find ?? ((image) => locateBoards(image, { method })));
  let rows: Summary['rows'] = null;
  let fullest: Board = { rows: [], specials: [] };
  const report = (event: BotEvent): void => {
    if (event.type === 'frame' && !event.paused) rows = event.board.rows;
    if (event.type === 'frame' && countGems(event.board) >= countGems(fullest)) fullest = event.board;
    options.onEvent?.(event, tally);
  };
  let startedAt: number | undefined;
  try {
    const { viewport, appeared, ...found } = await waitToStart({ clock, lookout, report }, hand, options);
    if (appeared) await options.recheck?.();
    report({ type: 'found', ...found });
    const player = choosePlayer({ screen, clock, lookout, viewport, tally, report }, hand, appeared, options);
    for (startedAt = clock.now(); clock.now() - startedAt < seconds * 1000;) {
      if (signal?.aborted) throw new Halt('interrupted');
      await hand?.giveWay();
      await player.step();
      await clock.sleep(hand ? FRAME_GAP_MS : WATCHING_GAP_MS);
    }
    throw new Halt('limit');
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const hasGivenUp = error.reason === 'board-gone' || error.reason === 'stuck';
    const isUnreadable = hasGivenUp && !tally.hasBegun && countGems(fullest) <= MOST_READ_IF_UNREADABLE;
    return {
      movesPlayed: tally.moves,
      refused: tally.refused,
      seconds: Math.round(clock.now() - (startedAt ?? clock.now())) / 1000,
      stopped: isUnreadable ? 'unreadable' : error.reason,
      advised: tally.advised,
      delayMs: { median: tally.delayAt(0.5), p99: tally.delayAt(0.99) },
      rows: isUnreadable ? fullest.rows : rows,
    };
  }
}

/** With more cells read than this, a board with no move is stuck, and one that goes is gone. */
const MOST_READ_IF_UNREADABLE = 56;

const countGems = ({ rows }: Board): number =>
  [...rows.join('')].filter((letter) => isGem({ letter })).length;

/** Short enough to see each frame of a 60 Hz game, and long enough to leave that game a share of the processor. */
const FRAME_GAP_MS = 6;
const WATCHING_GAP_MS = 30;
const SEARCH_GAP_MS = 200;
const POINTER_GAP_MS = 20;

function choosePlayer(table: Table, hand: Hand | undefined, appeared: boolean, options: BotOptions): Player {
  const { method, style = {} } = options;
  if (method === 'pixel') return new ClassicPlayer(table, hand, style);
  return hand ? new LivePlayer(table, hand, style, appeared) : new Adviser(table);
}

/** `appeared` is false for a board that was there at the first look. */
async function waitToStart(
  { clock, lookout, report }: Pick<Table, 'clock' | 'lookout' | 'report'>,
  hand: Hand | undefined,
  { timeout, signal, explainMiss }: BotOptions,
): Promise<Sighting & { appeared: boolean }> {
  const deadline = clock.now() + timeout * 1000;
  for (let appeared = false; ;) {
    if (signal?.aborted) throw new Halt('interrupted');
    lookout.forget();
    const sighting = await lookout.search();
    const isFree = (await hand?.isFree()) ?? true;
    if (sighting && isFree) return { ...sighting, appeared };
    if (!sighting && clock.now() >= deadline) {
      throw new GemtoolError(
        'no-board',
        `no board came on the screen in ${timeout} s`,
        lookout.latest && explainMiss?.(lookout.latest.image, lookout.latest.search),
      );
    }
    appeared ||= !sighting;
    report({ type: 'waiting', needs: sighting ? 'mouse' : 'board' });
    await watchPointer(clock, hand);
  }
}

async function watchPointer(clock: Clock, hand: Hand | undefined): Promise<void> {
  for (let waited = 0; waited < SEARCH_GAP_MS; waited += POINTER_GAP_MS) {
    await clock.sleep(POINTER_GAP_MS);
    await hand?.isFree();
  }
}
