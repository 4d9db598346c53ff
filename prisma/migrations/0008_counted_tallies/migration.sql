-- These rows only repeated the events of tables that do not count yet, and nothing read them.
-- A table gets its row again when its round settles.
DELETE FROM "tallies" WHERE NOT "counted";
