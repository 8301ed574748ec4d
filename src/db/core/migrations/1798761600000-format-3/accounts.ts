const COLUMNS = `
  ALTER TABLE accounts ADD email_refused boolean NOT NULL DEFAULT false, ADD renamed_from text;
  ALTER TABLE operator_actions ADD user_id int REFERENCES users;
  CREATE INDEX operator_actions_by_user ON operator_actions (user_id);
  ALTER TABLE retired_names ADD user_id int REFERENCES accounts ON DELETE SET NULL;
  CREATE INDEX retired_names_by_user ON retired_names (user_id);`;

// The log held only names. Undoing its renames, from the newest down, shows whose each name was at the time.
const LOG_USERS = `
  CREATE TEMP TABLE holders AS SELECT id, name, created_at FROM users
    WHERE deleted_at IS NULL AND name IN (SELECT unnest(ARRAY[subject, detail]) FROM operator_actions);
  DO $$
  DECLARE action record; holder int;
  BEGIN
    FOR action IN SELECT * FROM operator_actions
      WHERE kind IN ('RENAMED', 'SUSPENDED', 'REINSTATED', 'REMOVED', 'VOIDED', 'GAVE_RESET_LINK') ORDER BY id DESC
    LOOP
      SELECT id INTO holder FROM holders WHERE created_at <= action.at
        AND name = CASE action.kind WHEN 'RENAMED' THEN action.detail ELSE action.subject END;
      UPDATE holders SET name = action.subject WHERE id = holder;
      UPDATE operator_actions SET user_id = holder WHERE id = action.id;
      UPDATE operator_actions SET subject = '[deleted]', detail = CASE kind WHEN 'RENAMED' THEN '[deleted]' ELSE detail END
        WHERE id = action.id AND holder IS NULL;
    END LOOP;
  END $$;
  DROP TABLE holders;`;

const FORMER_NAMES = `
  UPDATE accounts SET renamed_from = first.subject
    FROM (SELECT DISTINCT ON (user_id) * FROM operator_actions WHERE kind = 'RENAMED' ORDER BY user_id, id) AS first
    WHERE first.user_id = accounts.user_id AND first.subject <> (SELECT name FROM users WHERE id = first.user_id);
  UPDATE retired_names SET name_key = encode(sha256(convert_to(name_key, 'UTF8')), 'hex'),
    skeleton = encode(sha256(convert_to(skeleton, 'UTF8')), 'hex');`;

export const ACCOUNTS = COLUMNS + LOG_USERS + FORMER_NAMES;
