import type { Cell } from '../../grid/cell.js';
import { randomBelow } from '../../random.js';
import { hasFlag, isRealColor } from '../format/gem.js';
import { STEPS } from './chain.js';
import { BASE_POINTS, GEODE_ODDS, geodePoints, ICE_MOVES, REACTION_POINTS, REPRIEVE } from './figures.js';
import {
  type BlastKind,
  blastOf,
  hasCounter,
  isOrdinary,
  isSpecial,
  type MarkedPiece,
  placed,
} from './piece.js';
import type { TurnState } from './turn-state.js';

/** Clears one round's gems, with all that they set off. They stay on the board, so that nothing falls meanwhile. */
export class Blasts {
  readonly cleared = new Map<MarkedPiece, Cell>();
  /** For the chain. */
  steps = 0;
  private readonly waiting: MarkedPiece[] = [];
  private readonly burst = new Set<MarkedPiece>();
  private readonly hit = new Set<MarkedPiece>();
  /** Fruit that another of its colour has reached, and that now acts as a flame. */
  private readonly juiced = new Set<MarkedPiece>();

  /** `reborn` are the gems whose cells new specials take. */
  constructor(
    private readonly turn: TurnState,
    private readonly pay: (base: number) => void,
    private readonly reborn: ReadonlySet<MarkedPiece | null>,
  ) {}

  clear(cell: Cell): void {
    const piece = this.turn.pieces[cell.row][cell.col]!;
    if (this.cleared.has(piece)) return;
    this.cleared.set(piece, cell);
    for (const hazard of ['bomb', 'doom'] as const) {
      if (!hasFlag(piece, hazard)) continue;
      this.pay(BASE_POINTS[hazard]);
      this.steps += STEPS[hazard];
    }
    if (hasFlag(piece, 'ice')) {
      this.pay(BASE_POINTS.ice);
      this.turn.standing.freezeMoves = ICE_MOVES;
    }
    if (hasFlag(piece, 'coal')) this.payGeodes();
    if (isSpecial(piece)) this.waiting.push(piece);
  }

  /** The specials go off in the order that they were cleared. */
  setOff(): void {
    for (const piece of this.waiting) {
      this.burst.add(piece);
      if (this.juiced.has(piece)) this.blast(piece, 'flame');
      else if (hasFlag(piece, 'fruit')) this.juice(piece.color);
      else this.blast(piece, blastOf(piece)!);
    }
  }

  private payGeodes(): void {
    const { luck } = this.turn;
    const geodes = 1 + GEODE_ODDS.filter((odds) => luck && randomBelow(luck, odds) === 0).length;
    for (let geode = 0; geode < geodes; geode++) this.pay(geodePoints(this.turn.geodes++));
  }

  private blast(source: MarkedPiece, kind: BlastKind): void {
    const { pieces } = this.turn;
    const isLightning = kind !== 'flame';
    this.pay(isLightning ? BASE_POINTS.lightning : BASE_POINTS.flame);
    for (const cell of areaOf(kind, this.cleared.get(source)!, pieces.length, pieces[0].length)) {
      const piece = pieces[cell.row][cell.col]!;
      if (piece !== source && (piece.isSpared || this.reborn.has(piece))) continue;
      if (isLightning && (piece === source || (isOrdinary(piece) && !this.hit.has(piece))))
        this.pay(BASE_POINTS.struckGem);
      this.hit.add(piece);
      if (!this.cleared.has(piece)) this.payReaction(blastOf(piece), isLightning);
      this.clear(cell);
    }
  }

  private payReaction(reached: BlastKind | undefined, byLightning: boolean): void {
    if (!reached || (!byLightning && reached !== 'flame')) return;
    const doubled = Math.min(2 * this.turn.reaction, REACTION_POINTS.most);
    this.pay(byLightning ? this.turn.reaction : doubled);
    this.turn.reaction = doubled;
  }

  /** A fruit reaches the whole board (reported). */
  private juice(color: string): void {
    const { pieces } = this.turn;
    this.pay(BASE_POINTS.fruit);
    for (const { gem: piece, ...cell } of placed(pieces)) {
      if (piece.isSpared || this.burst.has(piece) || hasFlag(piece, 'coal')) continue;
      const isOfColor = piece.color === color && isRealColor(color) && !hasFlag(piece, 'doom');
      if (isOfColor && hasFlag(piece, 'fruit') && !this.juiced.has(piece)) {
        this.pay(BASE_POINTS.juicedFruit);
        this.juiced.add(piece);
      }
      if (this.cleared.has(piece)) continue;
      if (!isOfColor) {
        pieces[cell.row][cell.col] = relieve(piece);
        continue;
      }
      this.pay(BASE_POINTS.juicedGem);
      if (blastOf(piece) === 'flame') this.pay(BASE_POINTS.juicedFlame);
      this.clear(cell);
    }
  }
}

/** Row by row. */
function areaOf(kind: BlastKind, centre: Cell, rows: number, columns: number): Cell[] {
  const width = kind === 'lightning' ? 0 : 1;
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    const isNear = Math.abs(row - centre.row) <= width;
    if (kind === 'flame' && !isNear) continue;
    const reach = kind !== 'flame' && isNear ? columns : width;
    const last = Math.min(columns - 1, centre.col + reach);
    for (let col = Math.max(0, centre.col - reach); col <= last; col++) cells.push({ row, col });
  }
  return cells;
}

/** What a fruit does to a gem that it does not clear. It does not stop a doom gem from forming. */
function relieve(piece: MarkedPiece): MarkedPiece {
  return {
    ...piece,
    flags: piece.flags.filter((flag) => flag !== 'locked'),
    lockStrength: hasFlag(piece, 'locked') ? 0 : piece.lockStrength,
    lockIn: hasFlag(piece, 'sparkles') ? piece.lockIn : 0,
    counter: piece.counter + (hasCounter(piece) ? REPRIEVE.fruit : 0),
  };
}
