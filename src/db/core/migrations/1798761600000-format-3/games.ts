export const GAMES = ``;
