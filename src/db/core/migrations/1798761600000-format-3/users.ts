export const USERS = `
  ALTER TABLE users ADD listed boolean NOT NULL DEFAULT true;`;
