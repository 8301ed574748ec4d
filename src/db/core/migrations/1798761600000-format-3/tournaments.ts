export const TOURNAMENTS = ``;
