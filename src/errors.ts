/** The one error type. Anything else that reaches the user is a bug. */
export class GemtoolError extends Error {
  override readonly name = 'GemtoolError';
  readonly code: ErrorCode;
  readonly details: readonly string[];
  readonly hint: string | undefined;
  readonly remedy: Remedy | undefined;

  constructor(code: ErrorCode, message: string, { details = [], hint, remedy, cause }: ErrorContext = {}) {
    super(message, { cause });
    this.code = code;
    this.details = details;
    this.hint = hint;
    this.remedy = remedy;
  }

  get exitCode(): number {
    return EXIT_CODE_OF[this.code];
  }
}

export interface ErrorContext {
  /** Further facts, one a line. */
  details?: readonly string[];
  /** The next step, shown after "try:". */
  hint?: string;
  /** The same step as data, which the command line words as a command or an option. */
  remedy?: Remedy;
  cause?: unknown;
}

export type Remedy =
  | { kind: 'name-a-save' | 'find-earlier-copy' | 'back-up-player' | 'list-fields' | 'edit-board-instead' }
  | { kind: 'edit-cells-instead' | 'give-color' | 'see-board-file' | 'force-edit' }
  | { kind: 'rig-generator' | 'force-undo' | 'force-restore' }
  | { kind: 'patch-bytes'; offset: number }
  | { kind: 'restore-backup'; id: string };

export const EXIT = { done: 0, failed: 1, usage: 2, unsafe: 3, interrupted: 130 } as const;

export type ErrorCode = keyof typeof EXIT_CODE_OF;

/** Scripts match on these names, so a released one never changes. */
const EXIT_CODE_OF = {
  usage: EXIT.usage,
  'not-found': EXIT.failed,
  ambiguous: EXIT.failed,
  damaged: EXIT.failed,
  'too-large': EXIT.failed,
  'bad-board': EXIT.failed,
  'bad-image': EXIT.failed,
  denied: EXIT.failed,
  busy: EXIT.failed,
  'changed-meanwhile': EXIT.failed,
  io: EXIT.failed,
  'launch-failed': EXIT.failed,
  'no-board': EXIT.failed,
  'no-desktop': EXIT.failed,
  unsupported: EXIT.failed,
  internal: EXIT.failed,
  unsafe: EXIT.unsafe,
  'game-running': EXIT.unsafe,
} as const;

/** The `code` of a system error, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
