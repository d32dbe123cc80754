-- A campaign in format version 1, with simulated judgements. Never regenerate this file.
BEGIN TRANSACTION;
CREATE TABLE assignments (
    rater TEXT NOT NULL REFERENCES raters,
    batch INTEGER NOT NULL REFERENCES batches,
    PRIMARY KEY (rater, batch)
);
INSERT INTO "assignments" VALUES('rater-001',1);
INSERT INTO "assignments" VALUES('rater-002',2);
INSERT INTO "assignments" VALUES('rater-003',3);
INSERT INTO "assignments" VALUES('rater-003',4);
INSERT INTO "assignments" VALUES('rater-003',5);
INSERT INTO "assignments" VALUES('rater-004',6);
INSERT INTO "assignments" VALUES('simulated-1',1);
INSERT INTO "assignments" VALUES('simulated-2',2);
INSERT INTO "assignments" VALUES('simulated-3',3);
INSERT INTO "assignments" VALUES('simulated-4',4);
INSERT INTO "assignments" VALUES('simulated-5',5);
INSERT INTO "assignments" VALUES('simulated-6',6);
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
);
INSERT INTO "batches" VALUES(1,'tales','meaning','WCBWWLSCNSCVDGXB');
INSERT INTO "batches" VALUES(2,'tales','readability','TSSQNBBXGZGKLQRH');
INSERT INTO "batches" VALUES(3,'tales','preference','RLCMHBNGCFQMDWPX');
INSERT INTO "batches" VALUES(4,'tales','preference','SHGPLQDTQGPBCVVL');
INSERT INTO "batches" VALUES(5,'tales','preference','SQDKSSLSRBLGRNMF');
INSERT INTO "batches" VALUES(6,'tales','post-editing','CHNKJWDZZQNSHGZN');
CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "campaign" VALUES('format','treespeak-campaign');
INSERT INTO "campaign" VALUES('version','1');
INSERT INTO "campaign" VALUES('seed','0');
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
INSERT INTO "items" VALUES(1,1,4,'["alder"]','{"reference": "Gulls flew off.", "text": "Gulls flew Gulls Gulls off."}','damaged',10);
INSERT INTO "items" VALUES(1,2,5,'["birch"]','{"reference": "Zoë went in.", "text": "Zoë went in."}','reference',9);
INSERT INTO "items" VALUES(1,3,5,'["alder"]','{"reference": "Zoë went in.", "text": "Zoë went Zoë Zoë in."}','damaged',11);
INSERT INTO "items" VALUES(1,4,1,'["alder", "birch"]','{"reference": "Rain fell again.", "text": "Rain fell again."}','system',NULL);
INSERT INTO "items" VALUES(1,5,3,'["alder"]','{"reference": "Nets hung dry.", "text": "Nets hung Nets Nets dry."}','damaged',14);
INSERT INTO "items" VALUES(1,6,3,'["birch"]','{"reference": "Nets hung dry.", "text": "Nets hung dry."}','reference',13);
INSERT INTO "items" VALUES(1,7,4,'["birch"]','{"reference": "Gulls flew off.", "text": "flew Gulls off."}','repeat',15);
INSERT INTO "items" VALUES(1,8,2,'["alder", "birch"]','{"reference": "Boats came home.", "text": "Boats came home."}','system',NULL);
INSERT INTO "items" VALUES(1,9,5,'["birch"]','{"reference": "Zoë went in.", "text": "went Zoë in."}','system',NULL);
INSERT INTO "items" VALUES(1,10,4,'["alder"]','{"reference": "Gulls flew off.", "text": "Gulls flew off."}','system',NULL);
INSERT INTO "items" VALUES(1,11,5,'["alder"]','{"reference": "Zoë went in.", "text": "Zoë went in."}','system',NULL);
INSERT INTO "items" VALUES(1,12,1,'["alder", "birch"]','{"reference": "Rain fell again.", "text": "Rain fell again."}','repeat',4);
INSERT INTO "items" VALUES(1,13,3,'["birch"]','{"reference": "Nets hung dry.", "text": "hung Nets dry."}','system',NULL);
INSERT INTO "items" VALUES(1,14,3,'["alder"]','{"reference": "Nets hung dry.", "text": "Nets hung dry."}','system',NULL);
INSERT INTO "items" VALUES(1,15,4,'["birch"]','{"reference": "Gulls flew off.", "text": "flew Gulls off."}','system',NULL);
INSERT INTO "items" VALUES(1,16,2,'["alder", "birch"]','{"reference": "Boats came home.", "text": "Boats came came came home."}','damaged',8);
INSERT INTO "items" VALUES(2,1,3,'["birch"]','{"text": "hung Nets dry."}','system',NULL);
INSERT INTO "items" VALUES(2,2,3,'["HUMAN", "alder"]','{"text": "Nets hung dry."}','system',NULL);
INSERT INTO "items" VALUES(2,3,5,'["HUMAN", "alder"]','{"text": "Zoë went in."}','system',NULL);
INSERT INTO "items" VALUES(2,4,1,'["HUMAN", "alder", "birch"]','{"text": "Rain fell again."}','system',NULL);
INSERT INTO "items" VALUES(2,5,4,'["HUMAN", "alder"]','{"text": "Gulls flew flew flew off."}','damaged',14);
INSERT INTO "items" VALUES(2,6,5,'["birch"]','{"text": "Zoë went in."}','reference',13);
INSERT INTO "items" VALUES(2,7,2,'["HUMAN", "alder", "birch"]','{"text": "Boats came home."}','repeat',16);
INSERT INTO "items" VALUES(2,8,4,'["birch"]','{"text": "flew Gulls off."}','system',NULL);
INSERT INTO "items" VALUES(2,9,3,'["HUMAN", "alder"]','{"text": "Nets hung Nets hung dry."}','damaged',2);
INSERT INTO "items" VALUES(2,10,3,'["birch"]','{"text": "hung Nets dry."}','repeat',1);
INSERT INTO "items" VALUES(2,11,1,'["HUMAN", "alder", "birch"]','{"text": "Rain fell fell fell again."}','damaged',4);
INSERT INTO "items" VALUES(2,12,5,'["HUMAN", "alder"]','{"text": "Zoë went Zoë went in."}','damaged',3);
INSERT INTO "items" VALUES(2,13,5,'["birch"]','{"text": "went Zoë in."}','system',NULL);
INSERT INTO "items" VALUES(2,14,4,'["HUMAN", "alder"]','{"text": "Gulls flew off."}','system',NULL);
INSERT INTO "items" VALUES(2,15,4,'["birch"]','{"text": "Gulls flew off."}','reference',8);
INSERT INTO "items" VALUES(2,16,2,'["HUMAN", "alder", "birch"]','{"text": "Boats came home."}','system',NULL);
INSERT INTO "items" VALUES(3,1,3,'["birch", "alder"]','{"before": ["Rain fell again.", "Boats came home."], "after": ["Gulls flew off.", "Zoë went in."], "first": "hung Nets dry.", "second": "Nets hung dry."}','system',NULL);
INSERT INTO "items" VALUES(4,1,4,'["alder", "birch"]','{"before": ["Rain fell again.", "Boats came home.", "Nets hung dry."], "after": ["Zoë went in."], "first": "Gulls flew off.", "second": "flew Gulls off."}','system',NULL);
INSERT INTO "items" VALUES(5,1,5,'["birch", "alder"]','{"before": ["Rain fell again.", "Boats came home.", "Nets hung dry.", "Gulls flew off."], "after": [], "first": "went Zoë in.", "second": "Zoë went in."}','system',NULL);
INSERT INTO "items" VALUES(6,1,5,'["alder"]','{"reference": "Zoë went in.", "text": "Zoë went in."}','system',NULL);
INSERT INTO "items" VALUES(6,2,2,'["alder", "birch"]','{"reference": "Boats came home.", "text": "Boats came home."}','system',NULL);
INSERT INTO "items" VALUES(6,3,5,'["birch"]','{"reference": "Zoë went in.", "text": "went Zoë in."}','system',NULL);
INSERT INTO "items" VALUES(6,4,4,'["alder"]','{"reference": "Gulls flew off.", "text": "Gulls flew off."}','system',NULL);
INSERT INTO "items" VALUES(6,5,3,'["birch"]','{"reference": "Nets hung dry.", "text": "hung Nets dry."}','system',NULL);
INSERT INTO "items" VALUES(6,6,1,'["alder", "birch"]','{"reference": "Rain fell again.", "text": "Rain fell again."}','system',NULL);
INSERT INTO "items" VALUES(6,7,4,'["birch"]','{"reference": "Gulls flew off.", "text": "flew Gulls off."}','system',NULL);
INSERT INTO "items" VALUES(6,8,3,'["alder"]','{"reference": "Nets hung dry.", "text": "Nets hung dry."}','system',NULL);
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
INSERT INTO "judgements" VALUES('simulated-1',1,1,'{"score": 70}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,2,'{"score": 95}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,3,'{"score": 74}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,4,'{"score": 94}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,5,'{"score": 71}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,6,'{"score": 92}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,7,'{"score": 77}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,8,'{"score": 93}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,9,'{"score": 81}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,10,'{"score": 91}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,11,'{"score": 95}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,12,'{"score": 94}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,13,'{"score": 78}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,14,'{"score": 92}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,15,'{"score": 77}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-1',1,16,'{"score": 79}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,1,'{"score": 78}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,2,'{"score": 92}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,3,'{"score": 95}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,4,'{"score": 94}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,5,'{"score": 77}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,6,'{"score": 95}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,7,'{"score": 93}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,8,'{"score": 77}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,9,'{"score": 85}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,10,'{"score": 78}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,11,'{"score": 80}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,12,'{"score": 88}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,13,'{"score": 81}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,14,'{"score": 91}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,15,'{"score": 91}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-2',2,16,'{"score": 93}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-3',3,1,'{"fluency": "second", "clarity": "neither"}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-4',4,1,'{"fluency": "first", "clarity": "neither"}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-5',5,1,'{"fluency": "second", "clarity": "neither"}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,1,'{"text": "Zoë went in.", "edits": []}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,2,'{"text": "Boats came home.", "edits": []}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,3,'{"text": "Zoë went in.", "edits": [{"start": 0, "end": 12, "text": "Zoë went in.", "categories": ["fluency"]}]}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,4,'{"text": "Gulls flew off.", "edits": []}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,5,'{"text": "Nets hung dry.", "edits": [{"start": 0, "end": 14, "text": "Nets hung dry.", "categories": ["fluency"]}]}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,6,'{"text": "Rain fell again.", "edits": []}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,7,'{"text": "Gulls flew off.", "edits": [{"start": 0, "end": 15, "text": "Gulls flew off.", "categories": ["fluency"]}]}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('simulated-6',6,8,'{"text": "Nets hung dry.", "edits": []}',2.5,'2026-12-25T07:09:57Z');
INSERT INTO "judgements" VALUES('rater-001',1,1,'{"score": 80}',3.0,'2026-12-25T07:09:57Z');
CREATE TABLE raters (name TEXT PRIMARY KEY, token TEXT UNIQUE, code TEXT);
INSERT INTO "raters" VALUES('rater-001','11111111111111111111111111111111','BTWHVSLLKQ');
INSERT INTO "raters" VALUES('rater-002','22222222222222222222222222222222','JNCZGMVRDM');
INSERT INTO "raters" VALUES('rater-003','33333333333333333333333333333333','VKNPDCMFTZ');
INSERT INTO "raters" VALUES('rater-004','44444444444444444444444444444444','FCVPPDNTQV');
INSERT INTO "raters" VALUES('simulated-1',NULL,NULL);
INSERT INTO "raters" VALUES('simulated-2',NULL,NULL);
INSERT INTO "raters" VALUES('simulated-3',NULL,NULL);
INSERT INTO "raters" VALUES('simulated-4',NULL,NULL);
INSERT INTO "raters" VALUES('simulated-5',NULL,NULL);
INSERT INTO "raters" VALUES('simulated-6',NULL,NULL);
CREATE TABLE sentences (
    dataset TEXT NOT NULL REFERENCES datasets,
    design TEXT NOT NULL,
    number INTEGER NOT NULL,
    reference TEXT NOT NULL,
    outputs TEXT NOT NULL,
    PRIMARY KEY (dataset, design, number)
);
INSERT INTO "sentences" VALUES('tales','meaning',1,'Rain fell again.','{"alder": "Rain fell again.", "birch": "Rain fell again."}');
INSERT INTO "sentences" VALUES('tales','meaning',2,'Boats came home.','{"alder": "Boats came home.", "birch": "Boats came home."}');
INSERT INTO "sentences" VALUES('tales','meaning',3,'Nets hung dry.','{"alder": "Nets hung dry.", "birch": "hung Nets dry."}');
INSERT INTO "sentences" VALUES('tales','meaning',4,'Gulls flew off.','{"alder": "Gulls flew off.", "birch": "flew Gulls off."}');
INSERT INTO "sentences" VALUES('tales','meaning',5,'Zoë went in.','{"alder": "Zoë went in.", "birch": "went Zoë in."}');
INSERT INTO "sentences" VALUES('tales','readability',1,'Rain fell again.','{"alder": "Rain fell again.", "birch": "Rain fell again."}');
INSERT INTO "sentences" VALUES('tales','readability',2,'Boats came home.','{"alder": "Boats came home.", "birch": "Boats came home."}');
INSERT INTO "sentences" VALUES('tales','readability',3,'Nets hung dry.','{"alder": "Nets hung dry.", "birch": "hung Nets dry."}');
INSERT INTO "sentences" VALUES('tales','readability',4,'Gulls flew off.','{"alder": "Gulls flew off.", "birch": "flew Gulls off."}');
INSERT INTO "sentences" VALUES('tales','readability',5,'Zoë went in.','{"alder": "Zoë went in.", "birch": "went Zoë in."}');
INSERT INTO "sentences" VALUES('tales','preference',1,'Rain fell again.','{"alder": "Rain fell again.", "birch": "Rain fell again."}');
INSERT INTO "sentences" VALUES('tales','preference',2,'Boats came home.','{"alder": "Boats came home.", "birch": "Boats came home."}');
INSERT INTO "sentences" VALUES('tales','preference',3,'Nets hung dry.','{"alder": "Nets hung dry.", "birch": "hung Nets dry."}');
INSERT INTO "sentences" VALUES('tales','preference',4,'Gulls flew off.','{"alder": "Gulls flew off.", "birch": "flew Gulls off."}');
INSERT INTO "sentences" VALUES('tales','preference',5,'Zoë went in.','{"alder": "Zoë went in.", "birch": "went Zoë in."}');
INSERT INTO "sentences" VALUES('tales','post-editing',1,'Rain fell again.','{"alder": "Rain fell again.", "birch": "Rain fell again."}');
INSERT INTO "sentences" VALUES('tales','post-editing',2,'Boats came home.','{"alder": "Boats came home.", "birch": "Boats came home."}');
INSERT INTO "sentences" VALUES('tales','post-editing',3,'Nets hung dry.','{"alder": "Nets hung dry.", "birch": "hung Nets dry."}');
INSERT INTO "sentences" VALUES('tales','post-editing',4,'Gulls flew off.','{"alder": "Gulls flew off.", "birch": "flew Gulls off."}');
INSERT INTO "sentences" VALUES('tales','post-editing',5,'Zoë went in.','{"alder": "Zoë went in.", "birch": "went Zoë in."}');
CREATE TABLE systems (
    dataset TEXT NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    track TEXT NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (dataset, name)
);
INSERT INTO "systems" VALUES('tales','alder','shallow','{"bleu": 100.0}');
INSERT INTO "systems" VALUES('tales','birch','shallow','{"bleu": 40.0}');
COMMIT;
