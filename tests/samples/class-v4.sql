BEGIN TRANSACTION;
CREATE TABLE activities (
	class_code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id INTEGER, 
	version INTEGER, 
	settings TEXT, 
	PRIMARY KEY (class_code, kind)
)
 WITHOUT ROWID

;
INSERT INTO "activities" VALUES('XF6H7Z','climb',1,1,'{"seed": "sample", "routes": [[6, 7, 8], [5, 7, 9], [4, 5, 10], [3, 7, 11], [2, 4, 12]]}');
CREATE TABLE assignments (
	class_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	place INTEGER, 
	title TEXT, 
	kind TEXT, 
	questions TEXT, 
	due BIGINT, 
	attempts INTEGER, 
	out_of INTEGER, 
	is_for_all BOOLEAN, 
	released BIGINT, 
	is_deleted BOOLEAN, 
	time BIGINT, 
	PRIMARY KEY (class_code, id)
)
 WITHOUT ROWID

;
CREATE TABLE attempts (
	owner BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	id TEXT, 
	variant BIGINT, 
	typed TEXT, 
	reason TEXT, 
	verdict TEXT, 
	misconception TEXT, 
	helped BOOLEAN, 
	hints BIGINT, 
	time BIGINT, 
	options BIGINT, 
	reasons BIGINT, 
	handed_in BOOLEAN, 
	PRIMARY KEY (owner, "key", place)
)
 WITHOUT ROWID

;
INSERT INTO "attempts" VALUES(324764646768351,'progress:01/question/total_chance',0,'3dfa4c622859',0,'1/11','','wrong','All totals are equally likely',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(324764646768351,'progress:01/question/total_chance',1,'c155191deba9',0,'4/36','','correct','',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE classes (
	code TEXT NOT NULL, 
	name TEXT, 
	is_deleted BOOLEAN, 
	is_archived BOOLEAN, 
	account TEXT, 
	PRIMARY KEY (code)
)
 WITHOUT ROWID

;
INSERT INTO "classes" VALUES('XF6H7Z','9B',0,0,NULL);
CREATE TABLE events (
	class_code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	event TEXT, 
	PRIMARY KEY (class_code, kind, place)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('XF6H7Z','climb',0,'["begin", [6, 7, 8], 3, [0, 1]]');
INSERT INTO "events" VALUES('XF6H7Z','climb',1,'["roll", [3, 4, 3, 4]]');
INSERT INTO "events" VALUES('XF6H7Z','climb',2,'["typed", true]');
INSERT INTO "events" VALUES('XF6H7Z','climb',3,'["stop", 0]');
INSERT INTO "events" VALUES('XF6H7Z','climb',4,'["sit", 2]');
INSERT INTO "events" VALUES('XF6H7Z','climb',5,'["roll", [1, 1, 1, 1]]');
INSERT INTO "events" VALUES('XF6H7Z','climb',6,'["undo"]');
INSERT INTO "events" VALUES('XF6H7Z','climb',7,'["sit", 1]');
INSERT INTO "events" VALUES('XF6H7Z','climb',8,'["roll", [1, 6, 1, 6]]');
INSERT INTO "events" VALUES('XF6H7Z','climb',9,'["odds", true]');
INSERT INTO "events" VALUES('XF6H7Z','climb',10,'["lost", 1, 0, 2]');
INSERT INTO "events" VALUES('XF6H7Z','climb',11,'["roll", [1, 2, 1, 2]]');
INSERT INTO "events" VALUES('XF6H7Z','climb',12,'["next"]');
INSERT INTO "events" VALUES('XF6H7Z','climb',13,'["typed", false]');
INSERT INTO "events" VALUES('XF6H7Z','climb',14,'["maths", "stops"]');
CREATE TABLE files (
	id BIGINT NOT NULL, 
	learner BIGINT, 
	name TEXT, 
	time BIGINT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
CREATE TABLE invitations (
	digest TEXT NOT NULL, 
	teacher BIGINT, 
	is_admin BOOLEAN, 
	expires BIGINT, 
	PRIMARY KEY (digest)
)
 WITHOUT ROWID

;
CREATE TABLE people (
	id BIGINT NOT NULL, 
	class_code TEXT, 
	place INTEGER, 
	alias TEXT, 
	real_name TEXT, 
	code TEXT, 
	standing TEXT, 
	merged_into BIGINT, 
	before_merge TEXT, 
	earlier_id INTEGER, 
	account TEXT, 
	school_id TEXT, 
	email TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "people" VALUES(62575930668427,'XF6H7Z',3,'Snowy Raven','','R7KPDZ','member',NULL,NULL,3,NULL,NULL,NULL);
INSERT INTO "people" VALUES(324764646768351,'XF6H7Z',1,'Daring Marmot','Zoë Lee','V8TJRD','member',NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "people" VALUES(847938889789347,'XF6H7Z',2,'Bold Llama','','V4CF67','member',324764646768351,NULL,2,NULL,NULL,NULL);
CREATE TABLE players (
	class_code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player INTEGER NOT NULL, 
	learner BIGINT, 
	PRIMARY KEY (class_code, kind, player)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('XF6H7Z','climb',0,324764646768351);
INSERT INTO "players" VALUES('XF6H7Z','climb',1,62575930668427);
CREATE TABLE records (
	owner BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	revision INTEGER, 
	text TEXT, 
	mark TEXT, 
	PRIMARY KEY (owner, "key")
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES(324764646768351,'progress:01/experiment/totals',1,'{"version":1,"counts":{"8":2,"3":1,"5":1,"9":3,"10":1,"6":1,"7":1},"totals":{"8":2,"3":1,"5":1,"9":3,"10":1,"6":1,"7":1},"path":[]}',NULL);
INSERT INTO "records" VALUES(324764646768351,'progress:01/prediction/sevens',1,'{"version":1,"guess":"About the same: the dice are fair","value":[],"reason":"they are fair","skipped":false,"revealed":false}',NULL);
INSERT INTO "records" VALUES(324764646768351,'progress:01/question/total_chance',1,'{"version":1,"variant":0,"hints":0,"solution_seen":false,"attempts":[]}','["right with help", 2, 0, ["All totals are equally likely"], false, 0]');
CREATE TABLE settings (
	class_code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT, 
	PRIMARY KEY (class_code, name)
)
 WITHOUT ROWID

;
INSERT INTO "settings" VALUES('','classes','{".": "9B"}');
INSERT INTO "settings" VALUES('','key','"sample-key"');
INSERT INTO "settings" VALUES('','last_class','"XF6H7Z"');
INSERT INTO "settings" VALUES('','port','8867');
INSERT INTO "settings" VALUES('XF6H7Z','has_register','false');
INSERT INTO "settings" VALUES('XF6H7Z','lesson','"lessons/01-why-is-route-7-the-longest.ipynb"');
INSERT INTO "settings" VALUES('XF6H7Z','picked','{}');
INSERT INTO "settings" VALUES('XF6H7Z','played_in','["lessons/01-why-is-route-7-the-longest.ipynb"]');
INSERT INTO "settings" VALUES('XF6H7Z','showing','"climb"');
INSERT INTO "settings" VALUES('XF6H7Z','upgraded','1798620317');
CREATE TABLE sign_ins (
	digest TEXT NOT NULL, 
	person BIGINT, 
	expires BIGINT, 
	PRIMARY KEY (digest)
)
 WITHOUT ROWID

;
CREATE TABLE tallies (
	class_code TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place BIGINT, 
	experiment TEXT, 
	counts TEXT, 
	PRIMARY KEY (class_code, id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('XF6H7Z','t',0,'progress:01/experiment/totals','{"7": 3}');
CREATE TABLE teachers (
	id BIGINT NOT NULL, 
	name TEXT, 
	is_admin BOOLEAN, 
	password TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
CREATE TABLE teaching (
	class_code TEXT NOT NULL, 
	teacher BIGINT NOT NULL, 
	PRIMARY KEY (class_code, teacher)
)
 WITHOUT ROWID

;
CREATE TABLE terms (
	class_code TEXT NOT NULL, 
	assignment BIGINT NOT NULL, 
	learner BIGINT NOT NULL, 
	questions TEXT, 
	due BIGINT, 
	mark DOUBLE, 
	comment TEXT, 
	changed BIGINT, 
	PRIMARY KEY (class_code, assignment, learner)
)
 WITHOUT ROWID

;
CREATE INDEX people_by_class ON people (class_code);
CREATE INDEX people_by_merge ON people (merged_into);
CREATE INDEX sign_ins_by_person ON sign_ins (person);
CREATE INDEX files_by_learner ON files (learner);
COMMIT;
PRAGMA user_version = 4;
