// Loaded into a server before its own code. Each SIGUSR2 moves its clock to the next of CLOCK_ERRORS_MS.
const errors = process.env.CLOCK_ERRORS_MS.split(',').map(Number);
const trueTime = Date.now;
let errorMs = 0;

Date.now = () => trueTime() + errorMs;
process.on('SIGUSR2', () => (errorMs = errors.shift()));
