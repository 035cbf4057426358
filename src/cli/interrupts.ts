export const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/** Lets a command end in good order at Ctrl+C, or when its console is closed. */
export function abortOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  for (const name of INTERRUPTS) process.on(name, () => controller.abort());
  return controller.signal;
}
