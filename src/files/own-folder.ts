import envPaths from 'env-paths';
import { readVariable, resolveTypedPath } from './typed-path.js';

/** Where gemtool keeps what it stores for this user. */
export function ownFolder(): string {
  const home = readVariable('GEMTOOL_HOME');
  return home ? resolveTypedPath(home) : envPaths('gemtool', { suffix: '' }).data;
}
