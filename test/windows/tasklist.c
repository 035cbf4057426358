// Wine's tasklist prints nothing. This one lists the real processes, in the columns of `/fo csv /nh`.
#include <stdio.h>
#include <windows.h>

#include <tlhelp32.h>

int main(void) {
  HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 process = {sizeof process};
  for (BOOL more = Process32First(snapshot, &process); more; more = Process32Next(snapshot, &process))
    printf("\"%s\",\"%lu\",\"Console\",\"1\",\"0 K\"\n", process.szExeFile, process.th32ProcessID);
  return 0;
}
