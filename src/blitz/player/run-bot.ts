import { type ErrorContext, GemtoolError } from '../../errors.js';
import type { Board } from '../board.js';
import type { Image } from '../../image/picture.js';
import type { GameName } from '../games/profile.js';
import type { BoardSearch } from '../vision/find/find-board.js';
import { locateBoards, type Method } from '../vision/find/locate.js';
import { countGemsOn } from '../vision/read/reading.js';
import { GuardedMouse } from './acting/guarded-mouse.js';
import type { Style } from './acting/input-ladder.js';
import { Adviser } from './adviser.js';
import { OnePixelBot } from './one-pixel-bot.js';
import { CurrentGame } from './current-game.js';
import { Halt, type StopReason } from './halt.js';
import { LiveBot } from './live-bot.js';
import type { Clock, Desktop } from './ports.js';
import { type BoardFinder, ScreenSearch, type BoardPlace } from './seeing/screen-search.js';
import type { BotEvent, Bot, PlayContext } from './play-context.js';
import { Tally } from './tally.js';

export interface BotOptions {
  /** Left out, it is worked out from play. */
  game?: GameName;
  method?: Method;
  find?: BoardFinder;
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

export interface PlaySummary {
  movesPlayed: number;
  refused: number;
  seconds: number;
  stopped: StopReason;
  /** Null if play ended before it showed which game this is. */
  game: GameName | null;
  advised: number;
  delayMs: { median: number | null; p99: number | null };
  /** The board when it was last in plain view, or the most that was read of an unreadable one. */
  rows: string[] | null;
}

/** Waits for a board, and plays it until a stop rule applies. With no mouse, it only advises. */
export async function runBot(desktop: Desktop, options: BotOptions): Promise<PlaySummary> {
  const { screen, clock } = desktop;
  const { method = 'lattice', seconds = Infinity, signal } = options;
  const tally = new Tally(options.moves);
  const mouse = desktop.mouse && new GuardedMouse(desktop.mouse, clock, signal);
  const screenSearch = new ScreenSearch(screen, options.find ?? ((image) => locateBoards(image, { method })));
  let rows: PlaySummary['rows'] = null;
  let game = options.game ?? null;
  let fullest: Board = { rows: [], specials: [] };
  const report = (event: BotEvent): void => {
    if (event.type === 'frame' && !event.paused) rows = event.board.rows;
    if (event.type === 'frame' && countGemsOn(event.board) >= countGemsOn(fullest)) fullest = event.board;
    if (event.type === 'game') game = event.game;
    options.onEvent?.(event, tally);
  };
  let startedAt: number | undefined;
  try {
    const { viewport, appeared, ...found } = await waitToStart(
      { clock, screenSearch, report },
      mouse,
      options,
    );
    if (appeared) await options.recheck?.();
    report({ type: 'found', ...found });
    const bot = chooseBot({ screen, clock, screenSearch, viewport, tally, report }, mouse, appeared, options);
    for (startedAt = clock.now(); clock.now() - startedAt < seconds * 1000;) {
      if (signal?.aborted) throw new Halt('interrupted');
      await mouse?.giveWay();
      await bot.step();
      await clock.sleep(mouse ? FRAME_GAP_MS : WATCHING_GAP_MS);
    }
    throw new Halt('limit');
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const hasGivenUp = error.reason === 'board-gone' || error.reason === 'stuck';
    const isUnreadable = hasGivenUp && !tally.hasBegun && countGemsOn(fullest) <= MOST_READ_IF_UNREADABLE;
    return {
      movesPlayed: tally.moves,
      refused: tally.refused,
      seconds: Math.round(clock.now() - (startedAt ?? clock.now())) / 1000,
      stopped: isUnreadable ? 'unreadable' : error.reason,
      game,
      advised: tally.advised,
      delayMs: { median: tally.delayAt(0.5), p99: tally.delayAt(0.99) },
      rows: isUnreadable ? fullest.rows : rows,
    };
  }
}

/** With more cells read than this, a board with no move is stuck, and one that goes is gone. */
const MOST_READ_IF_UNREADABLE = 56;

/** Short enough to see each frame of a 60 Hz game, and long enough to leave that game a share of the processor. */
const FRAME_GAP_MS = 6;
const WATCHING_GAP_MS = 30;
const SEARCH_GAP_MS = 200;
const POINTER_GAP_MS = 20;

function chooseBot(
  context: PlayContext,
  mouse: GuardedMouse | undefined,
  appeared: boolean,
  options: BotOptions,
): Bot {
  const { method, style = {} } = options;
  if (method === 'pixel') return new OnePixelBot(context, mouse, style);
  const game = new CurrentGame(context, options.game, { appeared, seconds: mouse && options.seconds });
  return mouse ? new LiveBot(context, game, mouse, style) : new Adviser(context, game);
}

/** `appeared` is false for a board that was there at the first look. */
async function waitToStart(
  { clock, screenSearch, report }: Pick<PlayContext, 'clock' | 'screenSearch' | 'report'>,
  mouse: GuardedMouse | undefined,
  { timeout, signal, explainMiss }: BotOptions,
): Promise<BoardPlace & { appeared: boolean }> {
  const deadline = clock.now() + timeout * 1000;
  for (let appeared = false; ;) {
    if (signal?.aborted) throw new Halt('interrupted');
    screenSearch.forget();
    const place = await screenSearch.search();
    const isFree = (await mouse?.isFree()) ?? true;
    if (place && isFree) return { ...place, appeared };
    if (!place && clock.now() >= deadline) {
      throw new GemtoolError(
        'no-board',
        `no board came on the screen in ${timeout} s`,
        screenSearch.latest && explainMiss?.(screenSearch.latest.image, screenSearch.latest.search),
      );
    }
    appeared ||= !place;
    report({ type: 'waiting', needs: place ? 'mouse' : 'board' });
    await watchPointer(clock, mouse);
  }
}

async function watchPointer(clock: Clock, mouse: GuardedMouse | undefined): Promise<void> {
  for (let waited = 0; waited < SEARCH_GAP_MS; waited += POINTER_GAP_MS) {
    await clock.sleep(POINTER_GAP_MS);
    await mouse?.isFree();
  }
}
