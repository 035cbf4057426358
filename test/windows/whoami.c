// Stands in for Windows' whoami /groups, which Wine lacks. It prints the line that an elevated prompt gets.
#include <stdio.h>

int main(void) {
  puts("Mandatory Label\\High Mandatory Level   Label   S-1-16-12288");
  return 0;
}
