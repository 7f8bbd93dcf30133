// What an element's listeners are for. Both worlds start with these bits.
const CLICKS = 1, HOVERS = 2, DROPS = 4, KEYS = 8, SCROLLS = 16, PRESSES = 32, DOUBLES = 64, RIGHTS = 128, LEAVES = 256;
