import { readdirSync, readFileSync } from 'node:fs';

/** The licence of every package that went into some esbuild bundles, as one text. */
export function licencesOf(...metafiles) {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set([...new Set(folders)].map(licenceOf))].sort().join('\n');
}

function licenceOf(folder) {
  const { name, version, license, licenses, author } = JSON.parse(
    readFileSync(`${folder}/package.json`, 'utf8'),
  );
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  // A few packages ship no text, and only name their licence.
  const named = `Licence: ${license ?? licenses?.[0].type ?? 'not stated'}. Author: ${author?.name ?? author ?? 'not stated'}.\n`;
  return `==== ${name} ${version} ====\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : named}`;
}
