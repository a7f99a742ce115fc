-- Every game has ideas, as 24 had its techniques.
UPDATE measures SET topic = 'idea' || substr(topic, length('technique.')) WHERE topic GLOB 'technique.*';

-- The coach goes through each profile's latest games again, for the ideas that they show.
UPDATE matches SET study = 1 WHERE id IN (
    SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY profile_id, kind ORDER BY id DESC) AS age FROM matches
        WHERE study = 2 AND state NOT IN ('live', 'damaged')
          AND kind IN ('2048', 'daily2048', 'code2048', 'row', 'boardrow', 'fiverow')
    ) WHERE age <= 10
);
