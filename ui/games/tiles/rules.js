// The settings that Rust accepts.

export const SIDES = [3, 4, 5];
export const CHANCES_OF_A_FOUR = [10, 6, 2];
