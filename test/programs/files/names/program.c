/* File names as text, and searches of a small disk. */
#include <allegro.h>

static const char *PATHS[] = {"", "/", "a", "a.b.c", ".rc", "dir.d/file", "/a/b/", "/a/b/c.txt", "/a/bc/d", "/a//./b/../c/..",
                              "../x", "~/x", "data\\x.pcx", "c:x", "x.dat#"};
static const char *PATTERNS[] = {"*", "*.*", "*.txt", "?.t*t", "sub", "sub/*", "a.txt", ".hidden", "none", "none/*"};
static const int MASKS[] = {0, FA_DIREC, FA_HIDDEN, FA_ALL};

static int sum;

/* The order of a search is the disk's own, so only a sum is printed. */
static int add(const char *name, int attrib, void *param) {
  for (sum += attrib * 1000; *name; name++) sum += *name;
  return 0;
}

static void add_old(const char *name, int attrib, int param) { add(name, attrib + param, NULL); }

static void find(const char *resource, const char *ext, const char *object, const char *subdir) {
  char path[256];
  allegro_message("%s\n", find_allegro_resource(path, resource, ext, NULL, object, NULL, subdir, 256) ? "none" : path);
}

int main(void) {
  char a[256], b[256], c[256];
  allegro_init();
  for (int i = 0; i < 15; i++) {
    const char *path = PATHS[i];
    ustrcpy(a, path);
    put_backslash(a);
    allegro_message("%s | %s | %s | %s | %s | %d | ", path, get_filename(path), get_extension(path), a,
                    fix_filename_slashes(ustrcpy(b, path)), is_relative_filename(path));
    allegro_message("%s | %s | %s | ", replace_filename(a, path, "n", 256), replace_extension(b, path, "e", 256),
                    append_filename(c, path, "n", 256));
    allegro_message("%s | %s\n", canonicalize_filename(a, path, 256), make_absolute_filename(b, "/p/q", path, 256));
    for (int j = 5; j < 9; j++) allegro_message("  %s", make_relative_filename(a, path, PATHS[j], 256) ? a : "none");
    allegro_message("\n");
  }
  for (int i = 0; i < 40; i++) {
    const char *pattern = PATTERNS[i / 4];
    int mask = MASKS[i % 4], count = 0;
    struct al_ffblk info;
    sum = 0;
    if (al_findfirst(pattern, &info, mask) == 0) {
      do add(info.name, info.attrib & FA_DIREC ? 0 : al_ffblk_get_size(&info), NULL), count++;
      while (al_findnext(&info) == 0);
      al_findclose(&info);
    }
    allegro_message("%s %d: %d %d", pattern, mask, count, file_exists(pattern, mask, NULL));
    allegro_message(" %d", for_each_file_ex(pattern, mask & FA_DIREC, mask & FA_HIDDEN, add, NULL));
    allegro_message(" %d", for_each_file(pattern, mask, add_old, 3));
    allegro_message(" %d %d\n", sum, *allegro_errno);
  }
  find("a", ".txt", NULL, NULL);
  find("sub/c.txt", NULL, NULL, NULL);
  find("sub/", NULL, "tune.cfg", NULL);
  find(NULL, NULL, "tune.cfg", "sub");
  find("c.txt", NULL, NULL, NULL);
  allegro_message("%d\n", set_allegro_resource_path(1, "sub"));
  find("c.txt", NULL, NULL, NULL);
  for (int i = 0; i < 2; i++) allegro_message("%d %d ", set_allegro_resource_path(1, NULL), delete_file("plain"));
  allegro_message("%d %d %d\n", delete_file("sub"), exists("plain"), (int)file_size_ex("b.txt"));
  return 0;
}
END_OF_MAIN()
