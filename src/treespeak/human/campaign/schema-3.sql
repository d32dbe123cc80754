-- What version 3 adds to schema-2.sql. A participant's work is credited to participants.session.
-- These are their other sessions: one that they left unfinished with `done` answers, and one that
-- they began after finishing, for which `done` is 0.
CREATE TABLE other_sessions (
    rater TEXT NOT NULL,
    session TEXT NOT NULL,
    done INTEGER NOT NULL,
    PRIMARY KEY (rater, session)
);
