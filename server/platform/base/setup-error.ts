/** A mistake in a file, a flag or the environment. The command prints its message alone and exits with 1. */
export class SetupError extends Error {}
