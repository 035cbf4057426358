// A stand-in for the game and for Steam. Like the game, it reads the raw command line.
// It writes what it got to the file that STAND_IN_LOG names.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int WINAPI WinMain(HINSTANCE self, HINSTANCE unused, LPSTR arguments, int show) {
  char folder[MAX_PATH];
  GetCurrentDirectoryA(sizeof folder, folder);
  FILE *log = fopen(getenv("STAND_IN_LOG"), "wb");
  fprintf(log, "%s\n%s\n%s\n", GetCommandLineA(), folder, show == SW_HIDE ? "hidden" : "shown");
  fclose(log);

  // The test plays the game's part for as long as this file exists.
  const char *hold = getenv("STAND_IN_HOLD");
  while (hold && GetFileAttributesA(hold) != INVALID_FILE_ATTRIBUTES) Sleep(50);
  return strstr(arguments, "-crash") ? 5 : 0;
}
