import '../../../../demos/paint.ts';
