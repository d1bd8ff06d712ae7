import {
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  config_is_hooked,
  get_config_int,
  get_config_text,
  gfx_driver,
  hook_config_section,
  override_config_data,
  override_config_file,
  pop_config_state,
  push_config_state,
  reload_config_texts,
  set_config_data,
  set_config_int,
  set_gfx_mode,
  ustricmp,
  ustrlen,
} from 'mode13h';

function say(what: string) {
  allegro_message(
    '%s: %d %d, %s, %s, <%s>\n',
    what,
    get_config_int('game', 'lives', 0),
    get_config_int('game', 'level', 0),
    get_config_text('&Yes'),
    get_config_text('Game over'),
    get_config_text('Silent'),
  );
}

function get_int(name: string, fallback: number) {
  return ustrlen(name) + fallback;
}

function get_string(name: string) {
  return ustricmp(name, 'lives') ? null : '0x10';
}

allegro_init();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
allegro_message('%s\n', gfx_driver.name);
say('at first');
push_config_state();
set_config_data('[game]\nlevel = 2\nlives = 8', 16);
say('pushed');
override_config_data('[game]\nlives = 99', 17);
set_config_int('game', 'level', 5);
say('overridden');
pop_config_state();
say('popped');
override_config_file(null);
say('restored');

hook_config_section('game', null, get_string, null);
say('hooked for text');
hook_config_section('GAME', get_int, null, null);
set_config_int('game', 'lives', 1);
say('hooked for numbers');
allegro_message('%d %d\n', config_is_hooked('[game]'), config_is_hooked('system'));
hook_config_section('game', null, null, null);
reload_config_texts('fr');
say('in French');

for (let i = 1; i <= 5; i++) {
  push_config_state();
  set_config_data('', 0);
  set_config_int('game', 'level', i);
}
for (let i = 0; i < 5; i++) {
  pop_config_state();
  say('unwinding');
}
