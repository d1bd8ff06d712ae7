#include <allegro.h>

static void say(const char *name, int value) {
  allegro_message(" %s %d/%d", name, value, *allegro_errno);
  *allegro_errno = 0;
}

int main(void) {
  allegro_init();
  fixed edges[] = {0, 1, -0x8000, 0x10000, -0x10001, 0x400000, 0x7fff0001, -0x7fffffff - 1};
  *allegro_errno = 0;
  for (int i = 0; i < 8; i++) {
    fixed x = edges[i];
    say("round", fixtoi(x));
    say("ceil", fixceil(x));
    say("sqrt", fixsqrt(x));
    say("tan", fixtan(x));
    say("asin", fixasin(x));
    say("atan", fixatan(x));
    for (int j = 0; j < 8; j++) {
      allegro_message("\n%d, %d:", x, edges[j]);
      say("mul", fixmul(x, edges[j]));
      say("div", fixdiv(x, edges[j]));
      say("add", fixadd(x, edges[j]));
      say("sub", fixsub(x, edges[j]));
      say("hypot", fixhypot(x, edges[j]));
      say("atan2", fixatan2(x, edges[j]));
    }
    allegro_message("\n");
  }

  int sum = 0;
  for (int step = 0; step <= 512; step++)
    sum = (sum * 31 + (fixcos(step << 15) ^ fixtan(step << 15) ^ fixacos((step - 256) << 8)) % 999983) % 999983;
  allegro_message("tables %d\n", sum);

  MATRIX_f camera, turn;
  QUAT from, to;
  float px, py, pz;
  get_camera_matrix_f(&camera, 1, 2, -9, 0.1, 0, 1, 0, -1, 0, 48, 1.25);
  get_rotation_quat(&from, 10, 20, 30);
  get_vector_rotation_quat(&to, 1, 2, 3, 100);
  quat_interpolate(&from, &to, 0.3, &to);
  quat_to_matrix(&to, &turn);
  matrix_mul_f(&turn, &camera, &camera);
  apply_matrix_f(&camera, 3, 4, 5, &px, &py, &pz);
  persp_project_f(px, py, pz, &px, &py);
  allegro_message("%.9g %.9g %.9g\n", px, py, pz);
  return 0;
}
