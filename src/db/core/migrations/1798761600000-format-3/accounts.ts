export const ACCOUNTS = ``;
