import '../../../../demos/rotozoom.ts';
