-- A campaign of format version 2, as release 1ba4865 wrote it. Its raters are simulated. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE assignments (
    rater TEXT NOT NULL REFERENCES raters,
    batch INTEGER NOT NULL REFERENCES batches,
    PRIMARY KEY (rater, batch)
);
INSERT INTO "assignments" VALUES('rater-001',1);
INSERT INTO "assignments" VALUES('study1-5fa1c0de',1);
INSERT INTO "assignments" VALUES('study1-0b7e55ed',1);
INSERT INTO "assignments" VALUES('mturk-A2WORKER',1);
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
);
INSERT INTO "batches" VALUES(1,'tales','post-editing','DDHNXGLQXNDNJCZG');
CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "campaign" VALUES('format','treespeak-campaign');
INSERT INTO "campaign" VALUES('version','2');
INSERT INTO "campaign" VALUES('seed','0');
INSERT INTO "campaign" VALUES('judgements','1');
INSERT INTO "campaign" VALUES('url','https://rate.example.org');
CREATE TABLE datasets (name TEXT PRIMARY KEY, language TEXT NOT NULL, direction TEXT NOT NULL);
INSERT INTO "datasets" VALUES('tales','en','ltr');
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
INSERT INTO "items" VALUES(1,1,2,'["alder"]','{"reference": "The ferry left.", "text": "The ferry leaved."}','system',NULL);
INSERT INTO "items" VALUES(1,2,1,'["alder"]','{"reference": "We don''t sell nails.", "text": "We do n''t sell nails."}','system',NULL);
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
INSERT INTO "judgements" VALUES('study1-5fa1c0de',1,1,'{"text": "The ferry left.", "edits": [{"start": 10, "end": 16, "text": " left ", "categories": ["fluency"]}]}',3.5,'2026-12-31T01:14:44Z');
INSERT INTO "judgements" VALUES('study1-5fa1c0de',1,2,'{"text": "We don''t sell nails.", "edits": [{"start": 3, "end": 5, "text": " don''t ", "categories": ["fluency"]}, {"start": 6, "end": 9, "text": " ", "categories": ["fluency"]}]}',3.5,'2026-12-31T01:14:44Z');
INSERT INTO "judgements" VALUES('study1-0b7e55ed',1,1,'{"text": "The ferry left.", "edits": [{"start": 10, "end": 16, "text": " left ", "categories": ["fluency"]}]}',3.5,'2026-12-31T01:14:44Z');
INSERT INTO "judgements" VALUES('mturk-A2WORKER',1,1,'{"text": "The ferry left.", "edits": [{"start": 10, "end": 16, "text": " left ", "categories": ["fluency"]}]}',4.0,'2026-12-31T01:14:44Z');
INSERT INTO "judgements" VALUES('mturk-A2WORKER',1,2,'{"text": "We don''t sell nails.", "edits": [{"start": 3, "end": 5, "text": " don''t ", "categories": ["fluency"]}, {"start": 6, "end": 9, "text": " ", "categories": ["fluency"]}]}',4.0,'2026-12-31T01:14:44Z');
CREATE TABLE participants (
    rater TEXT PRIMARY KEY REFERENCES raters,
    study INTEGER NOT NULL REFERENCES studies,
    id TEXT NOT NULL,
    session TEXT NOT NULL,
    time TEXT NOT NULL,
    UNIQUE (study, id)
);
INSERT INTO "participants" VALUES('study1-5fa1c0de',1,'5fa1c0de','first-5f','2026-12-31T01:14:44.093Z');
INSERT INTO "participants" VALUES('study1-0b7e55ed',1,'0b7e55ed','first-0b','2026-12-31T01:14:44.188Z');
CREATE TABLE raters (name TEXT PRIMARY KEY, token TEXT UNIQUE, code TEXT);
INSERT INTO "raters" VALUES('rater-001','83baab49e66b2374cc2bce5753ee8f67','RRFZKCGHMZ');
INSERT INTO "raters" VALUES('study1-5fa1c0de','24c4087913dc037db9f48d6937495062','XFDCDXJHMN');
INSERT INTO "raters" VALUES('study1-0b7e55ed','4594cf13fd31193ff9d4a33ff2daf965','GBRSKGXNWS');
INSERT INTO "raters" VALUES('mturk-A2WORKER',NULL,NULL);
CREATE TABLE rejections (rater TEXT NOT NULL, batch INTEGER NOT NULL, PRIMARY KEY (rater, batch));
CREATE TABLE sentences (
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    number INTEGER NOT NULL,
    reference TEXT NOT NULL,
    outputs TEXT NOT NULL,
    PRIMARY KEY (dataset, design, number)
);
INSERT INTO "sentences" VALUES('tales','post-editing',1,'We don''t sell nails.','{"alder": "We do n''t sell nails."}');
INSERT INTO "sentences" VALUES('tales','post-editing',2,'The ferry left.','{"alder": "The ferry leaved."}');
INSERT INTO "sentences" VALUES('tales','all',1,'We don''t sell nails.','{"alder": "We do n''t sell nails."}');
INSERT INTO "sentences" VALUES('tales','all',2,'The ferry left.','{"alder": "The ferry leaved."}');
CREATE TABLE studies (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    parameter TEXT NOT NULL,
    completion TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    batches TEXT NOT NULL
);
INSERT INTO "studies" VALUES(1,'51ce3e506559bc60a5920ba2a680d302','PROLIFIC_PID','https://platform.example.org/done',30,'[1]');
CREATE TABLE systems (
    dataset TEXT NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    track TEXT NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (dataset, name)
);
INSERT INTO "systems" VALUES('tales','alder','','{}');
COMMIT;
