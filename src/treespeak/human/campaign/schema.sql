-- Version 1 of the campaign format. Every later release must open files made from this.
CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE datasets (name TEXT PRIMARY KEY, language TEXT NOT NULL, direction TEXT NOT NULL);
-- metrics is a JSON object of automatic scores on the whole test set.
CREATE TABLE systems (
    dataset TEXT NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    track TEXT NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (dataset, name)
);
-- The sentences sampled for each design. outputs is a JSON object from system to text.
CREATE TABLE sentences (
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    number INTEGER NOT NULL,
    reference TEXT NOT NULL,
    outputs TEXT NOT NULL,
    PRIMARY KEY (dataset, design, number)
);
-- key is random, and names the batch outside the campaign.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
);
-- systems is a JSON list, and shown the JSON object that the rater's browser gets.
CREATE TABLE items (
    batch INTEGER NOT NULL REFERENCES batches,
    position INTEGER NOT NULL,
    sentence INTEGER NOT NULL,
    systems TEXT NOT NULL,
    shown TEXT NOT NULL,
    kind TEXT NOT NULL,
    original INTEGER,
    PRIMARY KEY (batch, position)
);
-- Workers from Mechanical Turk have no token and no code.
CREATE TABLE raters (name TEXT PRIMARY KEY, token TEXT UNIQUE, code TEXT);
CREATE TABLE assignments (
    rater TEXT NOT NULL REFERENCES raters,
    batch INTEGER NOT NULL REFERENCES batches,
    PRIMARY KEY (rater, batch)
);
-- answer is a JSON object, and time is when it was stored, in UTC.
CREATE TABLE judgements (
    rater TEXT NOT NULL,
    batch INTEGER NOT NULL,
    position INTEGER NOT NULL,
    answer TEXT NOT NULL,
    seconds REAL,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    PRIMARY KEY (rater, batch, position),
    FOREIGN KEY (rater, batch) REFERENCES assignments,
    FOREIGN KEY (batch, position) REFERENCES items
);
