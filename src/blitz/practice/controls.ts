import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Point } from '../../image/picture.js';
import type { Game } from '../rules/state.js';
import { trySwap } from '../rules/swaps.js';

/** Turns the mouse into swaps as Blitz does, stray selection included. Points are in cells. */
export class Controls {
  selected: Cell | undefined;
  private grip: Point | undefined;

  constructor(private readonly game: Game) {}

  press(point: Point): void {
    const cell = cellUnder(point);
    if (!isOnBoard(cell)) return;
    const { selected } = this;
    const steps = selected && Math.abs(selected.row - cell.row) + Math.abs(selected.col - cell.col);
    if (selected && steps === 1) return this.swap(selected, cell);
    this.selected = steps === 0 ? undefined : cell;
    this.grip = point;
  }

  move({ x, y }: Point): void {
    if (!this.grip) return;
    const [across, down] = [x - this.grip.x, y - this.grip.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < DRAG_DISTANCE) return;
    const from = cellUnder(this.grip);
    const to =
      Math.abs(across) > Math.abs(down)
        ? { row: from.row, col: from.col + Math.sign(across) }
        : { row: from.row + Math.sign(down), col: from.col };
    if (isOnBoard(to)) this.swap(from, to);
  }

  release(): void {
    this.grip = undefined;
  }

  private swap(from: Cell, to: Cell): void {
    this.grip = undefined;
    this.selected = trySwap(this.game, from, to) === 'will-match' ? undefined : from;
  }
}

const DRAG_DISTANCE = 1 / 3;

const cellUnder = ({ x, y }: Point): Cell => ({
  row: Math.floor(y),
  col: Math.floor(x),
});
const isOnBoard = ({ row, col }: Cell): boolean => Math.min(row, col) >= 0 && Math.max(row, col) < SIDE;
