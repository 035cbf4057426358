import type { Edition } from './edition.js';
import { type Contents, inspectData } from './evidence.js';
import { isFile, isFolder } from '../../files/probe.js';
import { listInstalls } from './places.js';
import { listSteamRoots } from './steam.js';

/** What is at one of the places that a search covers. */
export interface PlaceLookedIn {
  edition: Edition;
  dataDir: string | null;
  contents: Contents;
  overlay: string | null;
  program: string | null;
  lookedFor: string[];
}

export async function surveyEditions(): Promise<PlaceLookedIn[]> {
  const sightings = await Promise.all(
    (await listInstalls()).map(async (install) => {
      const { edition, data, overlay } = install;
      const lookedFor = await install.listPrograms();
      return {
        edition,
        dataDir: data ?? null,
        contents: inspectData(install),
        overlay: overlay && isFolder(overlay) ? overlay : null,
        program: lookedFor.find(isFile) ?? null,
        lookedFor,
      };
    }),
  );
  return sightings.filter(({ dataDir, lookedFor }) => dataDir !== null || lookedFor.length > 0);
}

export async function surveySteam(): Promise<{ folder: string; found: boolean }[]> {
  return (await listSteamRoots()).map((folder) => ({ folder, found: isFolder(folder) }));
}
