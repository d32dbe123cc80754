-- What version 2 adds to schema.sql. It also puts `judgements` (raters wanted for each batch) and
-- `url` (where it was last served) in campaign, and the whole test set in sentences as design `all`.
-- A study is one link for many participants. parameter names their id in its query, batches is a
-- JSON list, and minutes is how long a silent participant keeps a batch to themselves.
CREATE TABLE studies (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    parameter TEXT NOT NULL,
    completion TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    batches TEXT NOT NULL
);
-- id and session are the platform's, and time is when the participant last opened the link.
CREATE TABLE participants (
    rater TEXT PRIMARY KEY REFERENCES raters,
    study INTEGER NOT NULL REFERENCES studies,
    id TEXT NOT NULL,
    session TEXT NOT NULL,
    time TEXT NOT NULL,
    UNIQUE (study, id)
);
-- Assignments that were rejected on Mechanical Turk. Any judgements are kept, but not used.
CREATE TABLE rejections (rater TEXT NOT NULL, batch INTEGER NOT NULL, PRIMARY KEY (rater, batch));
