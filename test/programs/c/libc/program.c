/* The C library, on the same disk and clock as Allegro. */
#include <allegro.h>
#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct { int score; char name; } Entry;
static int by_score(const void *a, const void *b) { return ((Entry *)a)->score - ((Entry *)b)->score; }
static void goodbye(void) { printf("goodbye\n"); }

static void files(void) {
  char text[16] = "";
  struct stat status;
  struct al_ffblk found;
  FILE *file = fopen("save.bin", "w+");
  PACKFILE *packfile;
  int i;
  fprintf(file, "%s %d", "level", 12);
  fseek(file, 6, SEEK_SET);
  fscanf(file, "%d", &i);
  fclose(file);
  file = fopen("save.bin", "a");
  fputs("!", file);
  fclose(file);
  packfile = pack_fopen("save.bin", F_READ);
  printf("%d, %ld to read, ", i, packfile->normal.todo);
  pack_fread(text, sizeof text - 1, packfile);
  pack_fclose(packfile);
  allegro_message("%s\n", text);

  printf("mkdir %d", mkdir("saves", 0777));
  printf(", rename %d", rename("save.bin", "saves/1.bin"));
  printf(", chdir %d", chdir("saves"));
  stat("1.bin", &status);
  printf(" to %s: %d and %d bytes\n", getcwd(text, sizeof text), (int)status.st_size, (int)file_size_ex("1.bin"));
  al_findfirst("*.bin", &found, FA_ALL);
  printf("%s %ld %d", found.name, found.size, found.attrib);
  printf(" %d\n", al_findnext(&found));
  al_findclose(&found);
  printf("remove %d", remove("1.bin"));
  printf(" %d\n", exists("/saves/1.bin"));

  packfile = pack_fopen("../Data/notes.txt", F_READ);
  for (i = 0; i < 5; i++) printf("%s [%s]\n", pack_fgets(text, sizeof text, packfile) ? "line" : "null", text);
  pack_fclose(packfile);
  DIR *folder = opendir("/Data");
  for (i = 0; readdir(folder); i++);
  closedir(folder);
  printf("%d entries\n", i);
}

static void errors(void) {
  char text[8];
  FILE *file = fopen("missing", "r");
  printf("%d %d %s\n", file == NULL, errno, strerror(errno));
  errno = 0;
  fixdiv(1, 0);
  printf("%d %d\n", errno == ERANGE, *allegro_errno);
  errno = 0;
  strtol("99999999999999999999999", NULL, 10);
  printf("%d\n", errno);
  struct tm *date = gmtime(&(time_t){0});
  errno = 0;
  strftime(text, sizeof text, "%Y", date);
  strtol("none", NULL, 10);
  printf("%s %d", text, errno);
  fseek(fopen("/Data/notes.txt", "r"), -1, SEEK_SET);
  printf(" %d\n", errno);
}

int main(int argc, char **argv) {
  Entry entries[26];
  char *grown = NULL;
  time_t now;
  int i;
  allegro_init();
  atexit(goodbye);
  printf("%d %s %s\n", argc, argv[0], getenv("HOME"));
  files();
  errors();
  srand(7);
  for (i = 0; i < 26; i++) entries[i] = (Entry){rand() % 4, 'a' + i};
  qsort(entries, 26, sizeof *entries, by_score);
  for (i = 0; i < 26; i++) (grown = realloc(grown, 1000 * (i + 1)))[i] = entries[i].name;
  printf("%.26s %.2Lf\n", grown, 1.25L);
  free(grown);
  rest(61500);
  time(&now);
  printf("%.1f s, %s", (double)clock() / CLOCKS_PER_SEC, ctime(&now));
  return 0;
}
