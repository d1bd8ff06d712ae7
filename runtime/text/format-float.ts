// The digits of %e, %f and %g. C rounds a tie to even, JavaScript rounds it up, and only C goes on
// writing exact digits past 1e21 and past 100 places.

const MAX_NATIVE_PLACES = 100;

/** The digits of `value` times ten to the `power`, exactly rounded to a whole number. */
function scaledDigits(value: number, power: number): string {
  let halvings = 0n;
  for (; !Number.isInteger(value); value *= 2) halvings++;
  const numerator = BigInt(value) * 10n ** BigInt(Math.max(power, 0));
  const denominator = (10n ** BigInt(Math.max(-power, 0))) << halvings;
  const whole = numerator / denominator;
  const isRoundedUp = 2n * (numerator % denominator) + (whole & 1n) > denominator;
  return String(isRoundedUp ? whole + 1n : whole);
}

function withPoint(digits: string, places: number): string {
  if (places === 0) return digits;
  const padded = digits.padStart(places + 1, '0');
  return `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

function fixed(value: number, places: number): string {
  const isTie = Number.isInteger(value * 2 ** (places + 1)) && !Number.isInteger(value * 2 ** places);
  if (isTie || value >= 1e21 || places > MAX_NATIVE_PLACES)
    return withPoint(scaledDigits(value, places), places);
  return value.toFixed(places);
}

function exponentOf(value: number, places: number): number {
  return Number(value.toExponential(Math.min(places, MAX_NATIVE_PLACES)).split('e')[1]);
}

function scientific(value: number, places: number): string {
  const exponent = exponentOf(value, places);
  const digits = withPoint(scaledDigits(value, places - exponent), places);
  return `${digits}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

function shortest(value: number, digits: number, keepsZeros: boolean): string {
  const exponent = exponentOf(value, digits - 1);
  const isFixed = exponent >= -4 && exponent < digits;
  const text = isFixed ? fixed(value, digits - 1 - exponent) : scientific(value, digits - 1);
  return keepsZeros || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

/** A number that is not negative, as the conversion `letter` (e, E, f, g or G) writes it. */
export function floatDigits(value: number, letter: string, precision: number, isAlternate: boolean): string {
  if (letter === 'E' || letter === 'G')
    return floatDigits(value, letter.toLowerCase(), precision, isAlternate).toUpperCase();
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : 'inf';
  const text =
    letter === 'g'
      ? shortest(value, precision || 1, isAlternate)
      : (letter === 'e' ? scientific : fixed)(value, precision);
  return isAlternate && !text.includes('.') ? text.replace(/e|$/, '.$&') : text;
}
