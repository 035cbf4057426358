// node bomb-drill.mjs [player or save]
// Deals a drill: a bomb in each corner, with fewer moves each. "gemtool save undo" takes it back.
import { GemtoolError, openSave, seedNext, setFields, setGems } from 'gemtool';

try {
  const file = await openSave(process.argv[2]);
  let save = seedNext(setFields(file.save, { multiplier: 1 }), 2008);
  for (const [cell, counter] of Object.entries({ a1: 20, h1: 16, a8: 12, h8: 8 }))
    save = setGems(save, cell, { color: 'red', type: 'bomb', counter });

  const { written, backup, warnings } = await file.write(save);
  warnings.forEach((warning) => console.warn(warning));
  console.log(written ? `Wrote ${file.path}. The old save is backup ${backup}.` : 'The drill is set already.');
} catch (error) {
  if (!(error instanceof GemtoolError)) throw error;
  console.error(error.message, error.hint ? `\n  try: ${error.hint}` : '');
  process.exitCode = error.exitCode;
}
