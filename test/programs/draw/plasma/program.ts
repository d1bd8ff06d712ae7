import '../../../../demos/plasma.ts';
