/** Points and marks that a search now passes over. */
const MARKS = [
  String.raw`\u0483-\u0489\u0591-\u05bd\u05bf\u05c1-\u05c2\u05c4-\u05c5\u05c7\u0610-\u061a\u0640`,
  String.raw`\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7-\u06e8\u06ea-\u06ed\u0711\u0730-\u074a`,
  String.raw`\u07eb-\u07f3\u07fd\u0816-\u0819\u081b-\u0823\u0825-\u0827\u0829-\u082d\u0859-\u085b\u0897-\u089f`,
  String.raw`\u08ca-\u08e1\u08e3-\u08ff\u093c\u0951-\u0954\u09bc\u0a3c\u0abc\u0b3c`,
  String.raw`\u0c3c\u0cbc\u135d-\u135f\u1ab0-\u1aff\u1dc0-\u1dff`,
].join('');

export const USERS = `
  ALTER TABLE users ADD listed boolean NOT NULL DEFAULT true, ADD kind text NOT NULL DEFAULT 'ACCOUNT';
  UPDATE users SET kind = 'HOUSE', listed = false WHERE id < 0;
  ALTER TABLE nodes DROP linked;
  DROP TRIGGER tally_new ON users;
  CREATE TRIGGER tally_new AFTER INSERT ON users FOR EACH ROW WHEN (NEW.kind <> 'HOUSE') EXECUTE FUNCTION tally_user();

  UPDATE users SET search_key = regexp_replace(search_key, '[${MARKS}]', '', 'g') WHERE search_key ~ '[${MARKS}]';`;
