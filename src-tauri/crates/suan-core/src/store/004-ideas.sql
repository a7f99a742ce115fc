-- Every game has ideas, as 24 had its techniques.
UPDATE measures SET topic = 'idea' || substr(topic, length('technique.')) WHERE topic GLOB 'technique.*';
