import type { CurrentGame } from './current-game.js';
import { Halt } from './halt.js';
import type { Bot, BotEvent, PlayContext } from './play-context.js';
import { BoardTracker } from './seeing/board-tracker.js';
import { restingBoard } from './seeing/resting-board.js';

/** Watches a person play, and names the best swap each time the board settles on something new. */
export class Adviser implements Bot {
  private readonly tracker: BoardTracker;
  private advisedOn = '';

  constructor(
    private readonly context: PlayContext,
    private readonly game: CurrentGame,
  ) {
    this.tracker = new BoardTracker(context, () => game.profile.timings);
  }

  async step(): Promise<void> {
    const { tracker, game } = this;
    const sight = await tracker.look();
    const { board, cells, doubt, image, rectangle } = sight;
    game.follow(sight, tracker);
    const position = board.rows.join();
    const hasSettled = cells.filter(({ sameFor }) => sameFor < SETTLED_MS).length <= MOST_FLICKERING;
    if (doubt || !hasSettled || !differsBeyondFlicker(position, this.advisedOn)) return;
    // The person has made a swap since the last advice.
    if (this.advisedOn) this.context.tally.countVerdict('took');
    this.advisedOn = position;
    const resting = restingBoard(sight, game.profile.timings);
    const best = game.tactics.choose(resting, { avoid: [], overlap: false, still: true, room: 1 }).at(0);
    if (best) advise(this.context, { swap: best.swap, board, image, rectangle });
  }
}

export function advise(
  { tally, report }: PlayContext,
  advice: Omit<BotEvent & { type: 'advice' }, 'type'>,
): void {
  tally.advised++;
  report({ type: 'advice', ...advice });
  if (tally.isAtLimit) throw new Halt('limit');
}

const SETTLED_MS = 300;
/** A selected gem spins, and reads as `?` now and then. */
const MOST_FLICKERING = 1;

function differsBeyondFlicker(position: string, other: string): boolean {
  return [...position].filter((letter, at) => letter !== other[at]).length > MOST_FLICKERING;
}
