"""The tables of a campaign file. docs/formats.md says what each holds."""

# A rollback journal, not WAL: people copy the one file, and a copied WAL database can be empty.
SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE records (id TEXT PRIMARY KEY, noun TEXT NOT NULL, rank INTEGER NOT NULL, body BLOB NOT NULL);
CREATE TABLE log (number INTEGER PRIMARY KEY, heard INTEGER UNIQUE, body BLOB NOT NULL, changes BLOB NOT NULL);
CREATE TABLE seal (records INTEGER NOT NULL, entries INTEGER NOT NULL);
CREATE TABLE stack (number INTEGER PRIMARY KEY, undone INTEGER NOT NULL);
CREATE INDEX stack_by_undone ON stack (undone, number);
CREATE TABLE mentions (record TEXT, number INTEGER, PRIMARY KEY (record, number)) WITHOUT ROWID;
CREATE TABLE story_seals (record TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE asides (listener TEXT, number INTEGER, heard INTEGER, PRIMARY KEY (listener, number)) WITHOUT ROWID;
CREATE TABLE pictures (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE seats (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE drafts (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE waiting (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE receipts (number INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, body BLOB NOT NULL);
"""
