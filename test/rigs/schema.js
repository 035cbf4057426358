import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { ROOT } from './needs.js';

/** Fails unless the value fits schemas/<name>.schema.json. One schema may `$ref` another by its file name. */
export function expectSchema(name, value) {
  const validate = (ajv ??= loadSchemas()).getSchema(`${name}.schema.json`);
  if (!validate) throw new Error(`there is no schemas/${name}.schema.json`);
  validate(value);
  expect(validate.errors ?? []).toEqual([]);
}

let ajv;

function loadSchemas() {
  const loaded = new Ajv({ allErrors: true, allowUnionTypes: true });
  const folder = path.join(ROOT, 'schemas');
  for (const file of readdirSync(folder)) {
    loaded.addSchema(JSON.parse(readFileSync(path.join(folder, file), 'utf8')), file);
  }
  return loaded;
}
