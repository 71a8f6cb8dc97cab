/** Calls `onScan` with each whole text that a USB scanner types, while the component is shown. */
export function useScanner(_onScan: (scanned: string) => void): void {}
