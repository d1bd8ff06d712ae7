// Allegro's pointers, by the Allegro developers: # is black and . is white.
// Captured from the real library by test/reference/capture/cursors.ts.

export const ARROW: readonly string[] = [
  '##              ',
  '#.#             ',
  '#..#            ',
  '#...#           ',
  '#....#          ',
  '#.....#         ',
  '#......#        ',
  '#.......#       ',
  '#........#      ',
  '#.....###       ',
  '#..#..#         ',
  '#.# #..#        ',
  ' #  #..#        ',
  '     #..#       ',
  '     #..#       ',
  '      ##        ',
];

export const BUSY: readonly string[] = [
  '       ##       ',
  '     ##..##     ',
  '    #......#    ',
  '   #...  ...#   ',
  '  #..      ..#  ',
  ' #..     .. ..# ',
  ' #..    ..  ..# ',
  '#..    ..    ..#',
  '#..    ..    ..#',
  ' #..    ..  ..# ',
  ' #..     .. ..# ',
  '  #..      ..#  ',
  '   #...  ...#   ',
  '    #......#    ',
  '     ##..##     ',
  '       ##       ',
];
