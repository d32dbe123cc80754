-- What Treespeak asks of a campaign. These views are made whenever one is opened, and never stored.

-- Each batch with its dataset's language and its number of items.
CREATE TEMP VIEW sized AS
SELECT id AS batch, dataset, design, language, direction,
    (SELECT count(*) FROM items WHERE items.batch = id) AS size
FROM batches JOIN datasets ON dataset = name;

-- Each rater's batches, with how many of the items they have answered.
CREATE TEMP VIEW work AS
SELECT rater, sized.*,
    (SELECT count(*) FROM judgements
        WHERE judgements.rater = assignments.rater AND judgements.batch = assignments.batch) AS done
FROM assignments JOIN sized USING (batch);

-- Each rater's items.
CREATE TEMP VIEW queue AS
SELECT rater, batch, position, design, shown
FROM assignments JOIN items USING (batch) JOIN batches ON batch = id;

-- The work that was not rejected. silence is the minutes since its last sign of life, if any.
CREATE TEMP VIEW activity AS
SELECT rater, batch, participants.id AS participant,
    count(position) = (SELECT count(*) FROM items WHERE items.batch = assignments.batch) AS finished,
    (julianday('now') - julianday(
        max(coalesce(max(judgements.time), ''), coalesce(participants.time, ''))
    )) * 24 * 60 AS silence
FROM assignments LEFT JOIN judgements USING (rater, batch) LEFT JOIN participants USING (rater)
WHERE (rater, batch) NOT IN rejections
GROUP BY rater, batch;

-- The judgements that were not rejected, each with its item and, for preference, all the outputs.
CREATE TEMP VIEW judged AS
SELECT rater, batches.dataset, batches.design, batch, position, answer, seconds, time,
    CASE batches.design WHEN 'preference' THEN outputs ELSE '{}' END AS outputs,
    sentence, systems, shown, kind, original
FROM judgements JOIN items USING (batch, position) JOIN batches ON batch = id
JOIN sentences ON number = sentence
    AND sentences.dataset = batches.dataset AND sentences.design = batches.design
WHERE (rater, batch) NOT IN rejections;

-- Raters with a personal link, oldest first.
CREATE TEMP VIEW invited AS
SELECT * FROM raters WHERE token IS NOT NULL AND name NOT IN (SELECT rater FROM participants)
ORDER BY rowid;

-- Raters whose names hold a platform's id, in order of arrival.
CREATE TEMP VIEW crowd AS
SELECT name FROM raters WHERE name GLOB 'mturk-*' OR name IN (SELECT rater FROM participants)
ORDER BY rowid;

-- Each participant's link, study and session, in order of arrival.
CREATE TEMP VIEW arrivals AS
SELECT name, token, code, study, id, session FROM raters JOIN participants ON rater = name
ORDER BY raters.rowid;

-- How many raters each batch was meant to have, as JSON. Version 1 does not say, but made that
-- many links for each batch.
CREATE TEMP VIEW planned AS
SELECT coalesce(
    (SELECT nullif(value, '') FROM campaign WHERE key = 'judgements'),
    (SELECT CAST(nullif(min(links), 0) AS TEXT) FROM (
        SELECT count(token) AS links FROM assignments JOIN raters ON rater = name GROUP BY batch
    )),
    '1'
) AS wanted;
