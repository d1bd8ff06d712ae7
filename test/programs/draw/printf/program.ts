import { allegro_init, allegro_message } from 'mode13h';

allegro_init();
allegro_message('%d %i %u %x %X %o %%\n', -42, 7, -1, 255, 255, 8);
allegro_message('[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%*d] [%*d]\n', 42, 42, -42, 42, 42, 7, 4, 1, -4, 1);
allegro_message('[%6s] [%-6s] [%.2s] [%.*s] [%3c]\n', 'abc', 'abc', 'abc', 1, 'abc', 'x');
allegro_message('%lld %llx\n', -5000000000, -1);
allegro_message('%f %.0f %.0f %.2f %.2f %08.2f %#.0f\n', 1.5, 0.5, 1.5, 0.125, 0.375, -3.14159, 2.0);
allegro_message('%f %.30f %f %.1f\n', 1e22, 0.1, -0.0, -0.01);
allegro_message('%e %.0E %g %g %g %G %#g\n', 12345.678, 2.5, 100000.0, 1000000.0, 0.0001, 0.00001, 1.0);
allegro_message('[%05f] [%E]\n', Infinity, -Infinity);

allegro_message('[%+u] [%#x] [%#X] [%#o] [%06.3d] [%.0d] [%05s]\n', 1, 0, 255, 0, 7, 0, 'ab');
allegro_message('[%.f] [%hd] [%5q] [%p]\n', 1.5, 70000, 255);
