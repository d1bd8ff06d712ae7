import { default_gui_theme, set_gui_theme } from 'mode13h';

set_gui_theme(default_gui_theme);
