export { GemtoolError, type ErrorCode } from './errors.js';
export type { Cell } from './grid/cell.js';

export { parseSave, type Save } from './twist/format/save.js';
export type { Gem } from './twist/format/gem.js';
export type { Field } from './twist/format/walk.js';

export type { Board, Move, Special, SpecialKind } from './blitz/board.js';
export type { Image, Rectangle } from './blitz/picture.js';
export { findBoard } from './blitz/vision/find/find-board.js';
export { readBoard, type VisionOptions } from './blitz/vision/read/read-board.js';
export { rankMoves } from './blitz/strategy/rank-moves.js';
export type { StrategyOptions } from './blitz/strategy/check-input.js';
