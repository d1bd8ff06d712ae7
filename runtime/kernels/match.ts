// Matching single colours, apart from the table makers because every program has `makecol`.

export { loadMatcher, matcherSize, nearest } from './color/nearest';
