const WEIGHTS = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8];

function hasCheckDigit(digits: readonly number[], position: number): boolean {
  const weighted = WEIGHTS.slice(-position).reduce((total, weight, index) => total + weight * (digits[index] ?? 0), 0);
  return (weighted % 11) % 10 === digits[position];
}

/** A Russian taxpayer number: 10 digits for a company, 12 for a person. All zeros would pass the checksum. */
export function isInn(text: string): boolean {
  if (!/^(\d{10}|\d{12})$/.test(text) || /^0+$/.test(text)) return false;
  const digits = Array.from(text, Number);
  return digits.length === 10 ? hasCheckDigit(digits, 9) : hasCheckDigit(digits, 10) && hasCheckDigit(digits, 11);
}

export function isKpp(text: string): boolean {
  return /^\d{4}[0-9A-Z]{2}\d{3}$/.test(text);
}
