import '../../../../demos/translucency.ts';
