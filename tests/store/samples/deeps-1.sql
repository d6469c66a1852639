-- A hero of the Deeps with its records at version 1, to go on top of format-7.sql. Never edit it.
insert into profiles values ('7530e31349e1b8cfc252a7a7', 'deeps-name', 'Sam');
insert into world_records values ('deeps', 'lock', '', '', 0, '');
insert into world_records values ('deeps', 'character:7530e31349e1b8cfc252a7a7:', '7530e31349e1b8cfc252a7a7', '', 1798200000000, '{"version":1,"room":"junction","from":"peas","health":7,"experience":6,"scored":6,"coins":14,"pack":{"bun":1,"ladle":1},"seen":["square","plughole","trap","junction","shop","peas"],"done":["mayor","knows:heavy","knows:jab","beat:junction"],"kills":{"teaspoon":1},"deaths":0,"bounty":0,"weapon":"ladle","fight":{"bout":1,"move":1,"openings":1,"fury":0,"ache":0,"tangled":false,"pinched":0,"last":"dodge"}}');
insert into world_records values ('deeps', 'shared:party:1Y7TJ39R4SKCNKQ3W34M', '', '', 1798200000000, '["7530e31349e1b8cfc252a7a7"]');
insert into world_records values ('deeps', 'character:7530e31349e1b8cfc252a7a7:friends', '7530e31349e1b8cfc252a7a7', '', 1798200000000, '{"version":1,"party":"1Y7TJ39R4SKCNKQ3W34M","ignored":[],"talkedUntil":1798200002000}');
insert into world_records values ('deeps', 'shared:room:junction', '', '', 1798200000000, '{"version":1,"bout":1,"slainAt":1798200000000,"wounds":2,"fighters":[{"player":"7530e31349e1b8cfc252a7a7","at":1798200000000,"dealt":2}],"pile":{"cosy":1}}');
insert into world_records values ('deeps', 'traces:chalk:junction', '7530e31349e1b8cfc252a7a7', 'Sam', 1798200000000, '"Go down."');
