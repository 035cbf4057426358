import { sameBytes } from '../../bytes.js';
import { GemtoolError } from '../../errors.js';
import type { Undo } from '../backups/undo.js';
import { makeSave } from '../format/make-save.js';
import type { Save } from '../format/save.js';
import type { Target } from '../players/locate.js';
import { editBytes } from './edit.js';
import { warnOfSearch } from './open.js';
import { undoLastWrite } from './recover.js';
import type { Revision, RewriteOptions, WriteReport } from './rewrite.js';

/** A save that a program holds open. It is written only while the file is still what the program last saw. */
export class HeldFile {
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly target: Target,
    /** What was opened or last written. Undefined once an undo has removed the file. */
    public seen: Uint8Array | undefined,
  ) {}

  write(save: Save, options: RewriteOptions): Promise<WriteReport> {
    const edit = (current: Uint8Array): Revision => {
      if (sameBytes(current, this.seen)) return { bytes: makeSave(save), warnings: warnOfSearch(save) };
      throw new GemtoolError(
        'changed-meanwhile',
        `${this.target.file} has changed since it was opened, so we left it alone`,
        {
          hint: 'open it again, and repeat the edit',
        },
      );
    };
    return this.inTurn(() => editBytes(this.target, 'write', edit, options));
  }

  undo(options: RewriteOptions): Promise<WriteReport<Undo>> {
    return this.inTurn(() => undoLastWrite(this.target, options));
  }

  /** Calls that are not awaited still take effect in their order. */
  private inTurn<Report extends WriteReport>(act: () => Promise<Report>): Promise<Report> {
    const done = this.turn.then(act).then((report) => {
      if (report.written) this.seen = report.revision.bytes;
      return report;
    });
    this.turn = done.catch(() => undefined);
    return done;
  }
}
